// As much of reflection as it takes to name a delegate's method and a type's assembly.
using System.Collections.Generic;
using System.Text;
using Hoist;

namespace System.Reflection;

public abstract class MemberInfo
{
    private protected MemberInfo() { }

    public abstract string Name { get; }
    public abstract Type DeclaringType { get; }
    public virtual Type ReflectedType => DeclaringType;

    public override bool Equals(object obj) => (object)this == obj;
    public override int GetHashCode() => base.GetHashCode();

    public static bool operator ==(MemberInfo left, MemberInfo right) => Equals(left, right);
    public static bool operator !=(MemberInfo left, MemberInfo right) => !Equals(left, right);
}

public abstract class MethodBase : MemberInfo
{
    private const int AccessMask = 0x7, Private = 0x1, Internal = 0x3, Protected = 0x4, Public = 0x6;
    private const int Static = 0x10, Virtual = 0x40, Abstract = 0x400;

    internal readonly int Handle;

    private protected MethodBase(int handle) => Handle = handle;

    private int Flags => Native.MethodAttributesOf(Handle);

    public bool IsPrivate => (Flags & AccessMask) == Private;
    public bool IsAssembly => (Flags & AccessMask) == Internal;
    public bool IsFamily => (Flags & AccessMask) == Protected;
    public bool IsPublic => (Flags & AccessMask) == Public;
    public bool IsStatic => (Flags & Static) != 0;
    public bool IsVirtual => (Flags & Virtual) != 0;
    public bool IsAbstract => (Flags & Abstract) != 0;

    public virtual ParameterInfo[] GetParameters()
    {
        List<ParameterInfo> parameters = new List<ParameterInfo>();
        for (int i = 0; Native.MethodSignatureType(Handle, i + 1) != 0; i++)
            parameters.Add(new ParameterInfo(Handle, i));
        return parameters.ToArray();
    }

    public override bool Equals(object obj) => obj is MethodBase other && Handle == other.Handle;
    public override int GetHashCode() => Handle;

    public static bool operator ==(MethodBase left, MethodBase right) => Equals(left, right);
    public static bool operator !=(MethodBase left, MethodBase right) => !Equals(left, right);
}

public abstract class MethodInfo : MethodBase
{
    private protected MethodInfo(int handle) : base(handle) { }

    public virtual Type ReturnType => Hoist.Runtime.TypeFromHandle(Native.MethodSignatureType(Handle, 0));

    public override bool Equals(object obj) => base.Equals(obj);
    public override int GetHashCode() => Handle;

    public static bool operator ==(MethodInfo left, MethodInfo right) => Equals(left, right);
    public static bool operator !=(MethodInfo left, MethodInfo right) => !Equals(left, right);
}

internal sealed class RuntimeMethodInfo : MethodInfo
{
    internal RuntimeMethodInfo(int handle) : base(handle) { }

    public override string Name => Native.MethodName(Handle);
    public override Type DeclaringType => Hoist.Runtime.TypeFromHandle(Native.MethodOwner(Handle));

    public override string ToString()
    {
        StringBuilder text = new StringBuilder(NameInSignature(ReturnType)).Append(' ').Append(Name).Append('(');
        foreach (ParameterInfo parameter in GetParameters())
            text.Append(parameter.Position == 0 ? "" : ", ").Append(NameInSignature(parameter.ParameterType));
        return text.Append(')').ToString();
    }

    internal static string NameInSignature(Type type)
    {
        if (type.IsByRef)
            return NameInSignature(type.GetElementType()) + " ByRef";
        Type root = type;
        while (root.HasElementType)
            root = root.GetElementType();
        return root.IsPrimitive || root.IsNested || root == typeof(void) ? type.Name : type.ToString();
    }
}

public class ParameterInfo
{
    private readonly int _method;
    private readonly int _position;

    internal ParameterInfo(int method, int position)
    {
        _method = method;
        _position = position;
    }

    public virtual int Position => _position;
    public virtual string Name => Native.MethodParameterName(_method, _position + 1);
    public virtual Type ParameterType => Hoist.Runtime.TypeFromHandle(Native.MethodSignatureType(_method, _position + 1));

    public override string ToString() => RuntimeMethodInfo.NameInSignature(ParameterType) + " " + Name;
}

public abstract class Assembly
{
    private static Dictionary<string, Assembly> s_byName;

    private readonly string _name;

    private protected Assembly(string name) => _name = name;

    internal static Assembly Named(string name)
    {
        if (s_byName == null)
            s_byName = new Dictionary<string, Assembly>();
        s_byName.TryAdd(name, new RuntimeAssembly(name));
        return s_byName[name];
    }

    public virtual string FullName => _name == "System.Private.CoreLib"
        ? _name + ", Version=10.0.0.0, Culture=neutral, PublicKeyToken=7cec85d7bea7798e"
        : _name + ", Version=0.0.0.0, Culture=neutral, PublicKeyToken=null";

    public override string ToString() => FullName;
    public override bool Equals(object o) => (object)this == o;
    public override int GetHashCode() => _name.GetHashCode();

    public static bool operator ==(Assembly left, Assembly right) => (object)left == (object)right;
    public static bool operator !=(Assembly left, Assembly right) => (object)left != (object)right;
}

internal sealed class RuntimeAssembly : Assembly
{
    internal RuntimeAssembly(string name) : base(name) { }
}

public sealed class TargetInvocationException : ApplicationException
{
    private const string DefaultMessage = "Exception has been thrown by the target of an invocation.";

    public TargetInvocationException(Exception inner) : this(null, inner) { }
    public TargetInvocationException(string message, Exception inner) : base(message ?? DefaultMessage, inner) =>
        HResult = unchecked((int)0x80131604);
}

public sealed class TargetParameterCountException : ApplicationException
{
    public TargetParameterCountException(string message) : base(message) => SetCode(0x8002000E);
}

public sealed class AmbiguousMatchException : SystemException
{
    public AmbiguousMatchException(string message) : base(message) => SetCode(0x8000211D);
}
