// Throwing is kept out of line, so that the methods that check their arguments stay small enough to inline.
using System;

namespace Hoist;

internal static class Throw
{
    internal static void ArgumentNull(string name) => throw new ArgumentNullException(name);

    internal static void NullReference() => throw new NullReferenceException();

    // A span over nothing would reach the C routines, which check no pointer.
    internal static void IfNullReference<T>(ref readonly T reference)
    {
        if (System.Runtime.CompilerServices.Unsafe.IsNullRef(in reference))
            NullReference();
    }

    internal static void Argument(string message) => throw new ArgumentException(message);

    internal static void Argument(string message, string name) => throw new ArgumentException(message, name);

    internal static void OutOfRange() => throw new ArgumentOutOfRangeException();

    internal static void OutOfRange(string name) => throw new ArgumentOutOfRangeException(name);

    internal static void OutOfRange(string name, string message) =>
        throw new ArgumentOutOfRangeException(name, message);

    internal static void IndexMustBeLess(string name) => throw Errors.Index(name);

    internal static void IndexMustBeLessOrEqual(string name) => throw Errors.IndexOrEnd(name);

    internal static void NeedNonNegative(string name) => throw Errors.Negative(name);

    internal static void CountOutOfRange() => throw Errors.Count();

    internal static void InvalidOffsetAndLength() => throw Errors.Range();

    internal static void DestinationTooShort() => Argument("Destination is too short.", "destination");

    internal static void MustBeOfType(string typeName) => Argument("Object must be of type " + typeName + ".");

    internal static void InvalidOperation(string message) => throw new InvalidOperationException(message);

    internal static void EnumerationNotStarted() => throw Errors.NotStarted();

    internal static void EnumerationEnded() => throw Errors.Finished();

    internal static void NotSupported(string message) => throw new NotSupportedException(message);

    internal static void IndexOutOfRange() => throw new IndexOutOfRangeException();

    internal static void ArrayTypeMismatch() => throw new ArrayTypeMismatchException();

    internal static void Overflow() => throw new OverflowException();

    internal static void Overflow(string message) => throw new OverflowException(message);

    internal static void Format(string message) => throw new FormatException(message);

    internal static void OutOfMemory() => throw new OutOfMemoryException();

    // The checks below throw only when their condition holds, with the messages of .NET's ThrowIf methods.

    internal static void IfNull(object value, string name)
    {
        if (value == null)
            ArgumentNull(name);
    }

    internal static void IfNegative(int value, string name)
    {
        if (value < 0)
            Negative(value, name);
    }

    internal static void IfNegativeOrZero(int value, string name)
    {
        if (value <= 0)
            NotPositive(value, name);
    }

    internal static void IfGreaterThan(int value, int limit, string name)
    {
        if (value > limit)
            Greater(value, limit, name);
    }

    internal static void IfLessThan(int value, int limit, string name)
    {
        if (value < limit)
            Less(value, limit, name);
    }

    internal static void Requirement(object value, string name, string requirement) =>
        throw new ArgumentOutOfRangeException(name, value, name + " ('" + value + "') must " + requirement + ".");

    private static void Negative(int value, string name) => Requirement(value, name, "be a non-negative value");

    private static void NotPositive(int value, string name) =>
        Requirement(value, name, "be a non-negative and non-zero value");

    private static void Greater(int value, int limit, string name) =>
        Requirement(value, name, "be less than or equal to '" + limit.ToString() + "'");

    private static void Less(int value, int limit, string name) =>
        Requirement(value, name, "be greater than or equal to '" + limit.ToString() + "'");
}
