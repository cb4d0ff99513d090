// Operations that C# cannot spell. The IR builder expands each call in place.
namespace Hoist;

internal static class Intrinsics
{
    // The handle of an object's exact type. Throws NullReferenceException for null.
    internal static extern int TypeHandleOf(object value);
    internal static extern int TypeHandle<T>();
    internal static extern bool IsValueType<T>();
    internal static extern bool IsEnum<T>();

    // For one class that does the work of several of .NET's: a zeroed object that Allocated leaves out, and the class to count for it.
    internal static extern T NewUncounted<T>() where T : class;
    internal static extern void CountAs<T>() where T : class;

    // Calls a static void() method.
    internal static extern void Call(int method);
    // Calls an instance void() method without virtual dispatch. For a struct's method, `self` is the box.
    internal static extern void CallInstance(int method, object self);

    internal static extern long DoubleToBits(double value);
    internal static extern double BitsToDouble(long bits);
    internal static extern int SingleToBits(float value);
    internal static extern float BitsToSingle(int bits);
}
