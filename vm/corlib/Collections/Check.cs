// Argument checks and exceptions that collections, LINQ and tasks share. Building an exception is kept out of line, so that checks inline.
using System;
using System.Collections.Generic;

namespace Hoist;

internal static class Check
{
    public static T NotNull<T>(T value, string name)
    {
        if (value == null) throw Errors.Null(name);
        return value;
    }

    public static int NotNegative(int value, string name)
    {
        if (value < 0) throw Errors.Negative(name);
        return value;
    }

    // The same, with the message that quotes the value.
    public static int Size(int value, string name)
    {
        Throw.IfNegative(value, name);
        return value;
    }

    public static void Index(int index, int size)
    {
        if ((uint)index >= (uint)size) throw Errors.Index("index");
    }

    public static void Range(int index, int count, int size)
    {
        NotNegative(index, "index");
        NotNegative(count, "count");
        if (size - index < count) throw Errors.Range();
    }

    public static void Version(int expected, int actual)
    {
        if (expected != actual) throw Errors.Modified();
    }

    public static void Room(Array array, int index, int count)
    {
        NotNull(array, "array");
        NotNegative(index, "index");
        if (array.Length - index < count)
            throw new ArgumentException("Destination array is not long enough to copy all the items in the collection. Check array index and length.");
    }

    // Whether a member of a non-generic interface may treat the value as a T.
    public static bool Fits<T>(object value) => value is T || (value == null && default(T) == null);

    public static T Cast<T>(object value, string name)
    {
        if (Fits<T>(value)) return (T)value;
        NotNull(value, name);
        throw new ArgumentException("The value \"" + value + "\" is not of type \"" + typeof(T) +
            "\" and cannot be used in this generic collection.", name);
    }
}

internal static class Errors
{
    public static Exception Null(string name) => new ArgumentNullException(name);
    public static Exception OutOfRange(string name) => new ArgumentOutOfRangeException(name);
    public static Exception Negative(string name) => new ArgumentOutOfRangeException(name, "Non-negative number required.");
    public static Exception Index(string name) =>
        new ArgumentOutOfRangeException(name,
        "Index was out of range. Must be non-negative and less than the size of the collection.");
    public static Exception IndexOrEnd(string name) =>
        new ArgumentOutOfRangeException(name,
        "Index was out of range. Must be non-negative and less than or equal to the size of the collection.");
    public static Exception Count() =>
        new ArgumentOutOfRangeException("count",
        "Count must be positive and count must refer to a location within the string/array/collection.");
    public static Exception Range() =>
        new ArgumentException("Offset and length were out of bounds for the array or count is greater than the number of elements from index to the end of the source collection.");
    public static Exception SmallCapacity() =>
        new ArgumentOutOfRangeException("value", "capacity was less than the current size.");
    public static Exception Modified() =>
        new InvalidOperationException("Collection was modified; enumeration operation may not execute.");
    public static Exception ModifiedSinceCreation() =>
        new InvalidOperationException("Collection was modified after the enumerator was instantiated.");
    public static Exception NotEnumerating() =>
        new InvalidOperationException("Enumeration has either not started or has already finished.");
    public static Exception NotStarted() => new InvalidOperationException("Enumeration has not started. Call MoveNext.");
    public static Exception Finished() => new InvalidOperationException("Enumeration already finished.");
    public static Exception ReadOnly() => new NotSupportedException("Collection is read-only.");
    public static Exception ViewOfDictionary(string part) =>
        new NotSupportedException("Mutating a " + part + " collection derived from a dictionary is not allowed.");
    public static Exception Empty(string collection) => new InvalidOperationException(collection + " empty.");
    public static Exception KeyNotFound<T>(T key) =>
        new KeyNotFoundException("The given key '" + key + "' was not present in the dictionary.");
    public static Exception DuplicateKey<T>(T key) =>
        new ArgumentException("An item with the same key has already been added. Key: " + key);
    public static Exception IncompatibleComparer() =>
        new InvalidOperationException("The collection's comparer does not support the requested operation.");
    public static Exception NoElements() => new InvalidOperationException("Sequence contains no elements");
    public static Exception NoMatch() => new InvalidOperationException("Sequence contains no matching element");
}
