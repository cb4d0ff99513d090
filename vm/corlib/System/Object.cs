// The roots of the type system, and the handles that `ldtoken` pushes.
using Hoist;

namespace System;

public class Object
{
    public Object() { }

    ~Object() { }

    public Type GetType() => Hoist.Runtime.TypeFromHandle(Intrinsics.TypeHandleOf(this));

    public virtual string ToString() => GetType().ToString();

    public virtual bool Equals(object obj) => this == obj;

    public virtual int GetHashCode() => Native.IdentityHash(this);

    public static bool Equals(object objA, object objB) =>
        objA == objB || (objA != null && objB != null && objA.Equals(objB));

    public static bool ReferenceEquals(object objA, object objB) => objA == objB;

    protected object MemberwiseClone() => Hoist.Runtime.Allocated(Native.CloneObject(this));
}

// Which fields are looked at, and what is boxed for it, shows in collisions and in allocated bytes, so both follow .NET.
public abstract class ValueType
{
    public override bool Equals(object obj)
    {
        int type = Intrinsics.TypeHandleOf(this);
        if (obj == null || Intrinsics.TypeHandleOf(obj) != type)
            return false;
        int size = Native.StructIntegerBytes(type), count = Native.StructFieldCount(type);
        if (size > 0 || count == 0)
            return Native.SameBytes(ref Primitives.ContentOf(this), ref Primitives.ContentOf(obj), size);
        var fields = new object[count];
        for (int i = 0; i < count; i++)
        {
            fields[i] = Native.BoxStructField(this, i, false);
            object other = Native.BoxStructField(obj, i, false);
            if (!(fields[i]?.Equals(other) ?? other == null))
                return false;
        }
        return true;
    }

    // Of all the bytes, or else of the first field that is not null.
    public override int GetHashCode()
    {
        int type = Intrinsics.TypeHandleOf(this), size = Native.StructIntegerBytes(type);
        if (size > 0)
            return HashCode.MixBytes(type, new ReadOnlySpan<byte>(ref Primitives.ContentOf(this), size));
        for (int i = 0, count = Native.StructFieldCount(type); i < count; i++)
        {
            if (Native.BoxStructField(this, i, true) is object field)
                return HashCode.Mix(type, field.GetHashCode());
        }
        return type;
    }

    public override string ToString() => GetType().ToString();
}

public struct Void { }

public struct RuntimeTypeHandle : IEquatable<RuntimeTypeHandle>
{
    internal int _handle;

    public IntPtr Value => _handle;

    public bool Equals(RuntimeTypeHandle handle) => _handle == handle._handle;
    public override bool Equals(object obj) => obj is RuntimeTypeHandle other && Equals(other);
    public override int GetHashCode() => _handle;
}

public struct RuntimeFieldHandle
{
    internal int _handle;
}

public struct RuntimeMethodHandle
{
    internal int _handle;
}

public sealed class DBNull
{
    public static readonly DBNull Value = new DBNull();

    private DBNull() { }

    public override string ToString() => "";
}
