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

public abstract class ValueType
{
    public override bool Equals(object obj)
    {
        int type = Intrinsics.TypeHandleOf(this);
        if (obj == null || Intrinsics.TypeHandleOf(obj) != type)
            return false;
        int count = Native.StructFieldCount(type);
        for (int i = 0; i < count; i++)
        {
            if (!Equals(Native.BoxStructField(this, i), Native.BoxStructField(obj, i)))
                return false;
        }
        return true;
    }

    public override int GetHashCode()
    {
        int type = Intrinsics.TypeHandleOf(this);
        int count = Native.StructFieldCount(type);
        int hash = type;
        for (int i = 0; i < count; i++)
        {
            object field = Native.BoxStructField(this, i);
            hash = HashCode.Mix(hash, field == null ? 0 : field.GetHashCode());
        }
        return hash;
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
