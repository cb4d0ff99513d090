// The helpers that compilers call.
using Hoist;

namespace System.Runtime.CompilerServices;

public static class RuntimeHelpers
{
    public static extern bool IsReferenceOrContainsReferences<T>();

    public static void InitializeArray(Array array, RuntimeFieldHandle fldHandle)
    {
        Throw.IfNull(array, nameof(array));
        if (fldHandle._handle == 0 || !Native.InitializeArray(array, fldHandle._handle))
            ThrowInvalidField();
    }

    public static ReadOnlySpan<T> CreateSpan<T>(RuntimeFieldHandle fldHandle)
    {
        int size = fldHandle._handle == 0 ? -1 : Native.FieldDataSize(fldHandle._handle);
        if (size < 0 || IsReferenceOrContainsReferences<T>())
            ThrowInvalidField();
        ref T first = ref Unsafe.As<byte, T>(ref Native.FieldData(fldHandle._handle));
        return new ReadOnlySpan<T>(ref first, size / Unsafe.SizeOf<T>());
    }

    private static void ThrowInvalidField() =>
        Throw.Argument("The field is invalid for initializing array or span.");

    public static T[] GetSubArray<T>(T[] array, Range range)
    {
        Throw.IfNull(array, nameof(array));
        ValueTuple<int, int> part = range.GetOffsetAndLength(array.Length);
        int type = Intrinsics.TypeHandleOf(array);
        if (part.Item2 == 0 && type == Intrinsics.TypeHandle<T[]>())
            return Array.Empty<T>();
        T[] result = Unsafe.As<T[]>(Hoist.Runtime.Allocated(Native.AllocateVector(type, part.Item2)));
        Native.ArrayCopy(array, part.Item1, result, 0, part.Item2);
        return result;
    }

    public static int GetHashCode(object o) => o == null ? 0 : Native.IdentityHash(o);

    public static new bool Equals(object o1, object o2) => o1 == o2 || (o1 is ValueType && o1.Equals(o2));

    public static object GetObjectValue(object obj) =>
        obj is ValueType && !obj.GetType().IsPrimitive ? Hoist.Runtime.Allocated(Native.CloneObject(obj)) : obj;

    public static void RunClassConstructor(RuntimeTypeHandle type)
    {
        if (type._handle == 0)
            Throw.Argument("The handle is invalid.", nameof(type));
        if (!Type.GetTypeFromHandle(type).ContainsGenericParameters)
            Hoist.Runtime.InitializeType(type._handle);
    }

    // Records call this before printing their members. The VM reports a stack overflow by itself.
    public static void EnsureSufficientExecutionStack() { }
}

public static class RuntimeFeature
{
    public const string ByRefFields = "ByRefFields";
    public const string ByRefLikeGenerics = "ByRefLikeGenerics";
    public const string CovariantReturnsOfClasses = "CovariantReturnsOfClasses";
    public const string DefaultImplementationsOfInterfaces = "DefaultImplementationsOfInterfaces";
    public const string NumericIntPtr = "NumericIntPtr";
    public const string PortablePdb = "PortablePdb";
    public const string VirtualStaticsInInterfaces = "VirtualStaticsInInterfaces";
}

public interface ITuple
{
    int Length { get; }
    object this[int index] { get; }
}

public interface IStrongBox
{
    object Value { get; set; }
}

public class StrongBox<T> : IStrongBox
{
    public T Value;

    public StrongBox() { }
    public StrongBox(T value) => Value = value;

    object IStrongBox.Value
    {
        get => Value;
        set => Value = (T)value;
    }
}

public sealed class RuntimeWrappedException : Exception
{
    public RuntimeWrappedException(object thrownObject)
        : base("An object that does not derive from System.Exception has been wrapped in a RuntimeWrappedException.")
    {
        HResult = unchecked((int)0x8013153E);
        WrappedException = thrownObject;
    }

    public object WrappedException { get; }
}

public sealed class SwitchExpressionException : InvalidOperationException
{
    private const string DefaultMessage = "Non-exhaustive switch expression failed to match its input.";

    public SwitchExpressionException() : base(DefaultMessage) { }
    public SwitchExpressionException(Exception innerException) : base(DefaultMessage, innerException) { }
    public SwitchExpressionException(object unmatchedValue) : base(DefaultMessage) => UnmatchedValue = unmatchedValue;
    public SwitchExpressionException(string message) : base(message ?? DefaultMessage) { }
    public SwitchExpressionException(string message, Exception innerException)
        : base(message ?? DefaultMessage, innerException) { }

    public object UnmatchedValue { get; }

    public override string Message =>
        UnmatchedValue == null ? base.Message : base.Message + "\nUnmatched value was " + UnmatchedValue + ".";
}
