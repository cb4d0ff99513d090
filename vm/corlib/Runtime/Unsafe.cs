// Unchecked references. The extern methods are intrinsics; the verifier keeps them from user code, apart from
// the idioms that Roslyn writes.
namespace System.Runtime.CompilerServices;

public static class Unsafe
{
    public static extern T As<T>(object o) where T : class;
    public static extern ref TTo As<TFrom, TTo>(ref TFrom source);
    public static extern ref T Add<T>(ref T source, int elementOffset);
    public static extern ref T Add<T>(ref T source, nint elementOffset);
    public static extern ref T AsRef<T>(scoped ref readonly T source);
    public static extern int SizeOf<T>();
    public static extern bool AreSame<T>(ref readonly T left, ref readonly T right);
    public static extern ref T NullRef<T>();
    public static extern bool IsNullRef<T>(ref readonly T source);
    public static extern nint ByteOffset<T>(ref readonly T origin, ref readonly T target);
    public static extern void SkipInit<T>(out T value);
}
