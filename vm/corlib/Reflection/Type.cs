// Types, as far as names, kinds and relations go. Every Type is a RuntimeType, and there is one for each handle.
using System.Collections.Generic;
using System.Reflection;
using Hoist;

namespace System;

public abstract class Type : MemberInfo
{
    public static readonly Type[] EmptyTypes = new Type[0];

    internal readonly int Handle;

    private protected Type(int handle) => Handle = handle;

    public static Type GetTypeFromHandle(RuntimeTypeHandle handle) => Hoist.Runtime.TypeFromHandle(handle._handle);

    public static Type GetType(string typeName) => GetType(typeName, false);

    public static Type GetType(string typeName, bool throwOnError)
    {
        Throw.IfNull(typeName, nameof(typeName));
        return Named(typeName.TrimStart()) ?? (throwOnError ? throw new TypeLoadException("Could not resolve type '" + typeName + "'.") : null);
    }

    private static Type Named(string name)
    {
        int open = name.LastIndexOf('['), rank = name.Length - open - 1;
        if (open >= 0 && name[open..] == "[" + new string(',', Math.Max(rank - 1, 0)) + "]")
            return rank == 1 ? Named(name[..open])?.MakeArrayType() : Named(name[..open])?.MakeArrayType(rank);
        if (name.AsSpan().IndexOfAny("[,&*\\") >= 0)
            throw new NotSupportedException("hoist finds types by plain, nested and array names only, not '" + name + "'.");
        int handle = 0;
        foreach (string part in name.Split('+'))
        {
            byte[] utf8 = Text.Encoding.UTF8.GetBytes(part);
            if (utf8.Length == 0 || (handle = Native.TypeNamed(handle, ref utf8[0], utf8.Length)) == 0)
                return null;
        }
        return FromHandle(handle);
    }

    public static TypeCode GetTypeCode(Type type) => Primitives.CodeOf(type);

    public virtual RuntimeTypeHandle TypeHandle => new RuntimeTypeHandle { _handle = Handle };

    public abstract string FullName { get; }
    public abstract string Namespace { get; }
    public abstract string AssemblyQualifiedName { get; }
    public abstract Assembly Assembly { get; }

    public virtual Type BaseType => FromHandle(Native.TypeBase(Handle));
    public virtual Type UnderlyingSystemType => this;
    public override Type DeclaringType => HasElementType ? null : FromHandle(Native.TypeEnclosing(Handle));

    private protected static RuntimeType FromHandle(int handle) => Hoist.Runtime.TypeFromHandle(handle);

    internal bool Has(TypeTraits traits) => ((TypeTraits)Native.TypeTraitsOf(Handle) & traits) != 0;

    // Kinds

    private const int VisibilityMask = 0x7, Public = 0x1, NestedPublic = 0x2, NestedPrivate = 0x3;
    private const int Interface = 0x20, Abstract = 0x80, Sealed = 0x100;

    private int Flags
    {
        get
        {
            if (Has(TypeTraits.ByRef | TypeTraits.GenericParameter))
                return Public;
            return IsArray ? Public | Sealed : Native.TypeAttributesOf(Handle);
        }
    }

    public bool IsValueType => Has(TypeTraits.ValueType);
    public bool IsInterface => (Flags & Interface) != 0;
    public bool IsClass => !IsValueType && !IsInterface;
    public bool IsAbstract => (Flags & Abstract) != 0;
    public bool IsSealed => (Flags & Sealed) != 0;
    public bool IsPublic => (Flags & VisibilityMask) == Public;
    public bool IsNotPublic => (Flags & VisibilityMask) == 0;
    public bool IsNestedPublic => (Flags & VisibilityMask) == NestedPublic;
    public bool IsNestedPrivate => (Flags & VisibilityMask) == NestedPrivate;
    public bool IsNested => (object)DeclaringType != null;
    public bool IsPrimitive => !IsEnum && Primitives.SizeOf(Handle) != 0;
    public virtual bool IsEnum => Has(TypeTraits.Enum);
    public bool IsArray => Has(TypeTraits.Array);
    public virtual bool IsSZArray => Has(TypeTraits.Vector);
    public bool IsByRef => Has(TypeTraits.ByRef);
    public virtual bool IsByRefLike => Has(TypeTraits.ByRefLike);
    public bool IsPointer => false;
    public bool HasElementType => Has(TypeTraits.Array | TypeTraits.ByRef);

    // Arrays

    public virtual Type GetElementType() => HasElementType ? FromHandle(Native.TypeElement(Handle)) : null;

    public virtual int GetArrayRank()
    {
        if (!IsArray)
            Throw.Argument("Must be an array type.");
        return Native.TypeRank(Handle);
    }

    public virtual Type MakeArrayType() => ArrayType(0);

    public virtual Type MakeArrayType(int rank)
    {
        if (rank <= 0)
            Throw.IndexOutOfRange();
        return ArrayType(rank);
    }

    private Type ArrayType(int rank) => FromHandle(rank > 32 ? 0 : Native.ArrayTypeOf(Handle, rank)) ??
        throw new TypeLoadException("Could not create array type '" + ToString() + "[]'.");

    // Generics

    public virtual bool IsGenericType => Native.TypeDefinition(Handle) != 0;
    public virtual bool IsGenericTypeDefinition => Has(TypeTraits.GenericDefinition);
    public virtual bool IsConstructedGenericType => IsGenericType && !IsGenericTypeDefinition;
    public virtual bool IsGenericParameter => Has(TypeTraits.GenericParameter);
    public virtual Type[] GenericTypeArguments => IsConstructedGenericType ? GetGenericArguments() : EmptyTypes;

    public virtual bool ContainsGenericParameters
    {
        get
        {
            if (HasElementType)
                return GetElementType().ContainsGenericParameters;
            if (Has(TypeTraits.GenericDefinition | TypeTraits.GenericParameter))
                return true;
            for (int i = 0; IsGenericType && Native.TypeArgument(Handle, i) != 0; i++)
            {
                if (FromHandle(Native.TypeArgument(Handle, i)).ContainsGenericParameters)
                    return true;
            }
            return false;
        }
    }

    public virtual Type GetGenericTypeDefinition() => FromHandle(Native.TypeDefinition(Handle)) ??
        throw new InvalidOperationException("This operation is only valid on generic types.");

    public virtual Type[] GetGenericArguments()
    {
        if (HasElementType)
            return GetElementType().GetGenericArguments();
        int count = 0;
        while (IsGenericType && Native.TypeArgument(Handle, count) != 0)
            count++;
        Type[] arguments = new Type[count];
        for (int i = 0; i < count; i++)
            arguments[i] = FromHandle(Native.TypeArgument(Handle, i));
        return arguments;
    }

    public virtual Type MakeGenericType(params Type[] typeArguments)
    {
        Throw.IfNull(typeArguments, nameof(typeArguments));
        if (!IsGenericTypeDefinition)
        {
            Throw.InvalidOperation(ToString() + " is not a GenericTypeDefinition. MakeGenericType may only be called on a " +
                "type for which Type.IsGenericTypeDefinition is true.");
        }
        if (typeArguments.Length != GetGenericArguments().Length)
            Throw.Argument("The number of generic arguments provided doesn't equal the arity of the generic type definition.",
                "instantiation");
        int[] handles = new int[typeArguments.Length];
        for (int i = 0; i < handles.Length; i++)
        {
            Throw.IfNull(typeArguments[i], null);
            handles[i] = typeArguments[i].Handle;
        }
        return FromHandle(Native.InstantiateType(Handle, handles)) ??
            throw new ArgumentException("A type argument violates a constraint of '" + ToString() + "'.");
    }

    // Relations

    public virtual Type[] GetInterfaces()
    {
        List<Type> interfaces = new List<Type>();
        for (int i = 0; Native.TypeInterface(Handle, i) != 0; i++)
        {
            RuntimeType implemented = FromHandle(Native.TypeInterface(Handle, i));
            if (implemented.Namespace != nameof(Hoist))
                interfaces.Add(implemented);
        }
        return interfaces.ToArray();
    }

    public Type GetInterface(string name) =>
        Array.Find(GetInterfaces(), type => type.Name == name || ((RuntimeType)type).DefinitionName == name);

    public virtual bool IsAssignableFrom(Type c) => (object)c != null &&
        (Native.TypeIsAssignable(c.Handle, Handle) || (IsValueType && Nullable.GetUnderlyingType(this) == c));

    public bool IsAssignableTo(Type targetType) => (object)targetType != null && targetType.IsAssignableFrom(this);

    public virtual bool IsInstanceOfType(object o) => o != null && IsAssignableFrom(o.GetType());

    public virtual bool IsSubclassOf(Type c)
    {
        Throw.IfNull(c, "type");
        for (Type ancestor = BaseType; (object)ancestor != null; ancestor = ancestor.BaseType)
        {
            if (ancestor == c)
                return true;
        }
        return IsInterface && c == typeof(object);
    }

    // Enums

    public virtual Type GetEnumUnderlyingType() => Enum.GetUnderlyingType(this);
    public virtual string GetEnumName(object value) => Enum.GetName(this, value);
    public virtual string[] GetEnumNames() => Enum.GetNames(this);
    public virtual Array GetEnumValues() => Enum.GetValues(this);
    public virtual bool IsEnumDefined(object value) => Enum.IsDefined(this, value);

    public new Type GetType() => base.GetType();

    public virtual bool Equals(Type o) => (object)this == (object)o;
    public override bool Equals(object o) => (object)this == o;
    public override int GetHashCode() => Handle;

    public static bool operator ==(Type left, Type right) => (object)left == (object)right;
    public static bool operator !=(Type left, Type right) => (object)left != (object)right;
}
