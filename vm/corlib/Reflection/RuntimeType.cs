// The names of types, and what the library remembers about each.
using System.Reflection;
using System.Text;
using Hoist;

namespace System;

internal sealed class RuntimeType : Type
{
    private string _name;
    private string _text;

    internal EnumMembers Members;
    internal Exception InitializationFailure;

    internal RuntimeType(int handle) : base(handle) { }

    private RuntimeType Element => FromHandle(Native.TypeElement(Handle));

    private string Suffix
    {
        get
        {
            if (IsByRef)
                return "&";
            if (IsSZArray)
                return "[]";
            return GetArrayRank() == 1 ? "[*]" : "[" + new string(',', GetArrayRank() - 1) + "]";
        }
    }

    public override string Name => _name ?? (_name = HasElementType ? Element.Name + Suffix : Native.TypeName(Handle));

    public override string Namespace
    {
        get
        {
            if (HasElementType)
                return Element.Namespace;
            if (IsNested)
                return DeclaringType.Namespace;
            string name = Native.TypeNamespace(Handle);
            return name.Length == 0 ? null : name;
        }
    }

    // "Name" for a nested type, and otherwise "Namespace.Name".
    internal string DefinitionName => IsNested || Namespace == null ? Name : Namespace + "." + Name;

    // "Namespace.Outer+Inner".
    private string Path => IsNested ? ((RuntimeType)DeclaringType).Path + "+" + Name : DefinitionName;

    public override Assembly Assembly => HasElementType ? Element.Assembly : Assembly.Named(Native.TypeAssemblyName(Handle));

    public override string AssemblyQualifiedName => FullName == null ? null : FullName + ", " + Assembly.FullName;

    public override string FullName
    {
        get
        {
            if (ContainsGenericParameters && !IsGenericTypeDefinition)
                return null;
            if (HasElementType)
                return Element.FullName + Suffix;
            if (!IsConstructedGenericType)
                return Path;
            Type[] arguments = GetGenericArguments();
            string[] names = new string[arguments.Length];
            for (int i = 0; i < names.Length; i++)
                names[i] = "[" + arguments[i].AssemblyQualifiedName + "]";
            return Path + "[" + string.Join(',', names) + "]";
        }
    }

    public override string ToString() => _text ?? (_text = Describe());

    private string Describe()
    {
        if (HasElementType)
            return Element.ToString() + Suffix;
        return IsGenericParameter ? Name : Path + ArgumentList();
    }

    // The runtime's own messages leave out the enclosing types.
    internal string NameInMessages => HasElementType ? Element.NameInMessages + Suffix : DefinitionName + ArgumentList();

    private string ArgumentList()
    {
        if (!IsGenericType)
            return "";
        StringBuilder text = new StringBuilder();
        foreach (Type argument in GetGenericArguments())
            text.Append(text.Length == 0 ? '[' : ',').Append(argument.ToString());
        return text.Append(']').ToString();
    }
}
