// Creates objects through their parameterless constructors; `new T()` comes here.
using System.Reflection;
using Hoist;

namespace System;

public static class Activator
{
    public static T CreateInstance<T>()
    {
        if (Intrinsics.IsValueType<T>() && Native.TypeDefaultConstructor(Intrinsics.TypeHandle<T>()) == 0)
            return default(T);
        return (T)CreateInstance(typeof(T), false);
    }

    public static object CreateInstance(Type type) => CreateInstance(type, false);

    public static object CreateInstance(Type type, bool nonPublic)
    {
        Throw.IfNull(type, nameof(type));
        if (type.ContainsGenericParameters)
            Throw.Argument("Cannot create an instance of " + type.ToString() + " because Type.ContainsGenericParameters is true.");
        if (type.IsByRefLike || type == typeof(void))
            Throw.NotSupported("Cannot create boxed ByRef-like values.");
        if (type.IsAbstract)
            throw CannotCreate(type, type.IsInterface ? "Cannot create an instance of an interface." : "Cannot create an abstract class.");
        int constructor = type.HasElementType ? 0 : Native.TypeDefaultConstructor(type.Handle);
        if (constructor == 0 && !type.IsValueType)
            throw CannotCreate(type, "No parameterless constructor defined.");
        if (constructor != 0 && !nonPublic && (Native.MethodAttributesOf(constructor) & 7) != 6)
            throw new MissingMethodException("No parameterless constructor defined for type '" + type.ToString() + "'.");
        if (type.IsValueType && Nullable.GetUnderlyingType(type) != null)
            return null;
        object instance = Hoist.Runtime.Allocated(Native.AllocateObject(type.Handle));
        if (constructor != 0)
            Construct(constructor, instance);
        return instance;
    }

    private static void Construct(int constructor, object instance)
    {
        try
        {
            Intrinsics.CallInstance(constructor, instance);
        }
        catch (Exception cause)
        {
            throw new TargetInvocationException(cause);
        }
    }

    private static Exception CannotCreate(Type type, string reason) => new MissingMethodException(
        "Cannot dynamically create an instance of type '" + type.ToString() + "'. Reason: " + reason);
}
