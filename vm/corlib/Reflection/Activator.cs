// Creates objects through their constructors; `new T()` comes here.
using System.Collections.Generic;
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

    public static object CreateInstance(Type type, params object[] args)
    {
        if (args == null || args.Length == 0)
            return CreateInstance(type, false);
        CheckCreatable(type);
        if (type == typeof(string) || type.IsArray || type.IsSubclassOf(typeof(Delegate)) || Nullable.GetUnderlyingType(type) != null)
            Throw.NotSupported("hoist's Activator cannot pass arguments to '" + type.ToString() + "'.");
        int constructor = BestConstructor(type, args);
        object instance = Hoist.Runtime.Allocated(Native.AllocateObject(type.Handle));
        Invoker.Invoke(constructor, Delegate.Create(Intrinsics.TypeHandle<Action>(), instance, Native.BoxedEntry(constructor)),
            args);
        return instance;
    }

    // Of the public constructors that accept the arguments, the one whose parameters convert to all the others'.
    private static int BestConstructor(Type type, object[] args)
    {
        List<int> candidates = new List<int>();
        for (int i = 0, method; (method = Native.TypeConstructor(type.Handle, i)) != 0; i++)
        {
            if (new RuntimeMethodInfo(method).IsPublic && AllMatch(Invoker.ParametersOf(method), args, Invoker.Accepts))
                candidates.Add(method);
        }
        if (candidates.Count == 0)
            throw new MissingMethodException("Constructor on type '" + type.FullName + "' not found.");
        int best = candidates.Find(method =>
            candidates.TrueForAll(other =>
                AllMatch(Invoker.ParametersOf(method), Invoker.ParametersOf(other), Invoker.Converts)));
        return best != 0 ? best : throw new AmbiguousMatchException("Ambiguous match found.");
    }

    private static bool AllMatch<T>(Type[] parameters, T[] others, Func<Type, T, bool> matches)
    {
        int i = 0;
        while (i < parameters.Length && i < others.Length && matches(parameters[i], others[i]))
            i++;
        return i == parameters.Length && i == others.Length;
    }

    private static void CheckCreatable(Type type)
    {
        Throw.IfNull(type, nameof(type));
        if (type.ContainsGenericParameters)
            Throw.Argument("Cannot create an instance of " + type.ToString() +
                " because Type.ContainsGenericParameters is true.");
        if (type.IsByRefLike || type == typeof(void))
            Throw.NotSupported("Cannot create boxed ByRef-like values.");
        if (type.IsAbstract)
            throw CannotCreate(type, type.IsInterface
                ? "Cannot create an instance of an interface." : "Cannot create an abstract class.");
    }

    public static object CreateInstance(Type type, bool nonPublic)
    {
        CheckCreatable(type);
        int constructor = type.HasElementType ? 0 : Native.TypeDefaultConstructor(type.Handle);
        if (constructor == 0 && !type.IsValueType)
            throw CannotCreate(type, type == typeof(string)
                ? "Uninitialized Strings cannot be created." : "No parameterless constructor defined.");
        if (constructor != 0 && !nonPublic && !new RuntimeMethodInfo(constructor).IsPublic)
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
