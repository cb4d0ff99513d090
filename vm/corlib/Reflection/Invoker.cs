// Calls with boxed arguments, for Activator and DynamicInvoke. An invoker is instantiated for the signature, and
// calls a delegate as the Func or Action of that signature.
using System;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace Hoist;

internal abstract class Invoker
{
    private protected bool ReturnsValue;

    private protected abstract object Call(Delegate target, object[] a);

    private protected static T Argument<T>(object value) => value == null ? default(T) : (T)value;

    internal static Type[] ParametersOf(int method) =>
        Array.ConvertAll(new RuntimeMethodInfo(method).GetParameters(), p => p.ParameterType);

    internal static bool Accepts(Type parameter, object argument) => argument == null || Converts(argument.GetType(), parameter);

    internal static bool Converts(Type from, Type to) => to.IsAssignableFrom(from) || Primitives.Widens(from, to);

    // `method` has the signature of `target`.
    internal static object Invoke(int method, Delegate target, object[] arguments)
    {
        Type[] parameters = ParametersOf(method);
        if (parameters.Length != arguments.Length)
            throw new TargetParameterCountException("Parameter count mismatch.");
        Invoker invoker = For(parameters, new RuntimeMethodInfo(method).ReturnType);
        object[] converted = new object[arguments.Length];
        for (int i = 0; i < converted.Length; i++)
        {
            object argument = arguments[i];
            if (!Accepts(parameters[i], argument))
                Throw.Argument("Object of type '" + argument.GetType() + "' cannot be converted to type '" + parameters[i] +
                    "'.");
            converted[i] = argument == null ||
                parameters[i].IsInstanceOfType(argument) ? argument : Primitives.Widen(argument, parameters[i]);
        }
        try
        {
            return invoker.Call(target, converted);
        }
        catch (Exception cause)
        {
            throw new TargetInvocationException(cause);
        }
    }

    private static Invoker For(Type[] parameters, Type result)
    {
        Type[] definitions =
        [
            typeof(Of<>), typeof(Of<,>), typeof(Of<,,>), typeof(Of<,,,>), typeof(Of<,,,,>), typeof(Of<,,,,,>),
            typeof(Of<,,,,,,>), typeof(Of<,,,,,,,>), typeof(Of<,,,,,,,,>),
        ];
        Type[] signature = [.. parameters, result == typeof(void) ? typeof(object) : result];
        if (signature.Length > definitions.Length || Array.Exists(signature, type => type.IsByRef || type.IsByRefLike))
            Throw.NotSupported("hoist cannot make a late-bound call with more than 8 arguments, or with references or spans.");
        Invoker invoker = (Invoker)Runtime.Allocated(Native.AllocateObject(definitions[parameters.Length].MakeGenericType(signature).Handle));
        invoker.ReturnsValue = result != typeof(void);
        return invoker;
    }

    private sealed class Of<TResult> : Invoker
    {
        private protected override object Call(Delegate target, object[] a)
        {
            if (ReturnsValue)
                return Unsafe.As<Func<TResult>>(target)();
            Unsafe.As<Action>(target)();
            return null;
        }
    }

    private sealed class Of<T1, TResult> : Invoker
    {
        private protected override object Call(Delegate target, object[] a)
        {
            T1 a1 = Argument<T1>(a[0]);
            if (ReturnsValue)
                return Unsafe.As<Func<T1, TResult>>(target)(a1);
            Unsafe.As<Action<T1>>(target)(a1);
            return null;
        }
    }

    private sealed class Of<T1, T2, TResult> : Invoker
    {
        private protected override object Call(Delegate target, object[] a)
        {
            var (a1, a2) = (Argument<T1>(a[0]), Argument<T2>(a[1]));
            if (ReturnsValue)
                return Unsafe.As<Func<T1, T2, TResult>>(target)(a1, a2);
            Unsafe.As<Action<T1, T2>>(target)(a1, a2);
            return null;
        }
    }

    private sealed class Of<T1, T2, T3, TResult> : Invoker
    {
        private protected override object Call(Delegate target, object[] a)
        {
            var (a1, a2, a3) = (Argument<T1>(a[0]), Argument<T2>(a[1]), Argument<T3>(a[2]));
            if (ReturnsValue)
                return Unsafe.As<Func<T1, T2, T3, TResult>>(target)(a1, a2, a3);
            Unsafe.As<Action<T1, T2, T3>>(target)(a1, a2, a3);
            return null;
        }
    }

    private sealed class Of<T1, T2, T3, T4, TResult> : Invoker
    {
        private protected override object Call(Delegate target, object[] a)
        {
            var (a1, a2, a3, a4) =
                (Argument<T1>(a[0]), Argument<T2>(a[1]), Argument<T3>(a[2]), Argument<T4>(a[3]));
            if (ReturnsValue)
                return Unsafe.As<Func<T1, T2, T3, T4, TResult>>(target)(a1, a2, a3, a4);
            Unsafe.As<Action<T1, T2, T3, T4>>(target)(a1, a2, a3, a4);
            return null;
        }
    }

    private sealed class Of<T1, T2, T3, T4, T5, TResult> : Invoker
    {
        private protected override object Call(Delegate target, object[] a)
        {
            var (a1, a2, a3, a4, a5) =
                (Argument<T1>(a[0]), Argument<T2>(a[1]), Argument<T3>(a[2]), Argument<T4>(a[3]), Argument<T5>(a[4]));
            if (ReturnsValue)
                return Unsafe.As<Func<T1, T2, T3, T4, T5, TResult>>(target)(a1, a2, a3, a4, a5);
            Unsafe.As<Action<T1, T2, T3, T4, T5>>(target)(a1, a2, a3, a4, a5);
            return null;
        }
    }

    private sealed class Of<T1, T2, T3, T4, T5, T6, TResult> : Invoker
    {
        private protected override object Call(Delegate target, object[] a)
        {
            var (a1, a2, a3, a4, a5, a6) =
                (Argument<T1>(a[0]), Argument<T2>(a[1]), Argument<T3>(a[2]), Argument<T4>(a[3]), Argument<T5>(a[4]),
                    Argument<T6>(a[5]));
            if (ReturnsValue)
                return Unsafe.As<Func<T1, T2, T3, T4, T5, T6, TResult>>(target)(a1, a2, a3, a4, a5, a6);
            Unsafe.As<Action<T1, T2, T3, T4, T5, T6>>(target)(a1, a2, a3, a4, a5, a6);
            return null;
        }
    }

    private sealed class Of<T1, T2, T3, T4, T5, T6, T7, TResult> : Invoker
    {
        private protected override object Call(Delegate target, object[] a)
        {
            var (a1, a2, a3, a4, a5, a6, a7) =
                (Argument<T1>(a[0]), Argument<T2>(a[1]), Argument<T3>(a[2]), Argument<T4>(a[3]), Argument<T5>(a[4]),
                    Argument<T6>(a[5]), Argument<T7>(a[6]));
            if (ReturnsValue)
                return Unsafe.As<Func<T1, T2, T3, T4, T5, T6, T7, TResult>>(target)(a1, a2, a3, a4, a5, a6, a7);
            Unsafe.As<Action<T1, T2, T3, T4, T5, T6, T7>>(target)(a1, a2, a3, a4, a5, a6, a7);
            return null;
        }
    }

    private sealed class Of<T1, T2, T3, T4, T5, T6, T7, T8, TResult> : Invoker
    {
        private protected override object Call(Delegate target, object[] a)
        {
            var (a1, a2, a3, a4, a5, a6, a7, a8) =
                (Argument<T1>(a[0]), Argument<T2>(a[1]), Argument<T3>(a[2]), Argument<T4>(a[3]), Argument<T5>(a[4]),
                    Argument<T6>(a[5]), Argument<T7>(a[6]), Argument<T8>(a[7]));
            if (ReturnsValue)
                return Unsafe.As<Func<T1, T2, T3, T4, T5, T6, T7, T8, TResult>>(target)(a1, a2, a3, a4, a5, a6, a7, a8);
            Unsafe.As<Action<T1, T2, T3, T4, T5, T6, T7, T8>>(target)(a1, a2, a3, a4, a5, a6, a7, a8);
            return null;
        }
    }
}
