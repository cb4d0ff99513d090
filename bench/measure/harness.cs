// Runs one benchmark on .NET, as dotnet.c directs. hoist compiles this against its own core library,
// so what only .NET has is reached by name.
//
// The arguments are the assembly; the tokens of the class, method, setup and cleanup; and for each
// setting, the token of its member (0 for a parameter) and its value. The first line of output is
// .NET's version. Then each request is answered with the nanoseconds and the bytes that it took:
//   run CALLS, idle CALLS, settle NANOSECONDS, end 0
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text;

public delegate object MemberInvoker(Type owner, string name, object target, object[] arguments);

public class Harness
{
    // .NET starts to count calls after 100 ms without new code, and promotes a method after 30 of them.
    const long QuietNanoseconds = 250_000_000, QuietCalls = 40, BatchNanoseconds = 2_000_000;

    delegate void Loop(object instance, object[] values, long calls);

    static MemberInvoker invoke;
    object module, instance;

    static object Call(object target, string name, params object[] arguments) => invoke(target.GetType(), name, target, arguments);
    static object CallStatic(Type type, string name, params object[] arguments) => invoke(type, name, null, arguments);
    static Type CoreType(string name) => (Type)CallStatic(typeof(Type), "GetType", name + ", System.Private.CoreLib");
    static long Now() => (long)(Stopwatch.GetTimestamp() * (1e9 / Stopwatch.Frequency));

    public static void Run(string[] arguments, MemberInvoker invoker)
    {
        invoke = invoker;
        TextReader requests = Console.In;
        TextWriter replies = Console.Out;
        Console.SetIn(new StringReader(""));
        Console.SetOut(Console.Error);
        try
        {
            new Harness().Serve(arguments, requests, replies);
        }
        catch (Exception failure)
        {
            while (failure is TargetInvocationException && failure.InnerException != null) failure = failure.InnerException;
            Console.Error.WriteLine(failure.GetType().FullName + ": " + failure.Message);
            Environment.Exit(1);
        }
        Environment.Exit(0);
    }

    void Serve(string[] arguments, TextReader requests, TextWriter replies)
    {
        Action<long> run = Prepare(arguments), idle = Repeater(((Action)Idle).Method, this);
        replies.WriteLine(CallStatic(typeof(Environment), "Version"));
        while (requests.ReadLine()?.Split(' ') is { } request)
        {
            long amount = long.Parse(request[1]), bytes = GC.GetTotalAllocatedBytes(true), time = Now();
            if (request[0] == "run") run(amount);
            else if (request[0] == "idle") idle(amount);
            else if (request[0] == "settle") Settle(run, amount);
            else RunHook(arguments[4]);
            time = Now() - time;
            bytes = GC.GetTotalAllocatedBytes(true) - bytes;
            replies.WriteLine(time + " " + bytes);
        }
    }

    Action<long> Prepare(string[] arguments)
    {
        module = Call(CallStatic(typeof(Assembly), "LoadFrom", arguments[0]), "ManifestModule");
        instance = CallStatic(typeof(Activator), "CreateInstance", Definition(arguments[1]), true);
        var values = new List<string>();
        for (int i = 5; i < arguments.Length; i += 2)
        {
            object member = Member(arguments[i]);
            string value = arguments[i + 1];
            if (member == null) values.Add(value);
            else if (member is MethodInfo setter) Repeater(setter, instance, value)(1);
            else Call(member, "SetValue", instance, Decode(value, (Type)Call(member, "FieldType")));
        }
        RunHook(arguments[3]);
        return Repeater((MethodInfo)Member(arguments[2]), instance, values.ToArray());
    }

    object Definition(string token) => Call(module, "ResolveMember", int.Parse(token));

    // With the type arguments of a generic base class.
    object Member(string token) =>
        token == "0" ? null : Call(instance.GetType(), "GetMemberWithSameMetadataDefinitionAs", Definition(token));

    void RunHook(string token)
    {
        if (Member(token) is MethodInfo hook) Repeater(hook, instance)(1);
    }

    // A letter for the kind, and then an integer, the bits of a double, or UTF-8 in hexadecimal.
    static object Decode(string value, Type type)
    {
        char kind = value[0];
        if (kind == 'n' && !type.IsValueType) return null;
        if (kind == 's' && type.IsAssignableFrom(typeof(string)))
            return Encoding.UTF8.GetString((byte[])CallStatic(typeof(Convert), "FromHexString", value.Substring(1)));
        if (kind == 'r' && (type == typeof(float) || type == typeof(double)))
            return CallStatic(typeof(Convert), "ChangeType", BitConverter.Int64BitsToDouble(long.Parse(value.Substring(1))), type);
        if (kind != 'i' || !(type.IsPrimitive || type.IsEnum))
            throw new NotSupportedException($"a value does not fit {type}; numbers, enums, strings and null are supported");
        long integer = long.Parse(value.Substring(1));
        if (type == typeof(ulong)) return (ulong)integer;
        return type.IsEnum ? Enum.ToObject(type, integer) : CallStatic(typeof(Convert), "ChangeType", integer, type);
    }

    // Calls the method until .NET has stopped compiling, which is when its last tier is in place.
    static void Settle(Action<long> run, long limit)
    {
        object counter = Call(CoreType("System.Runtime.JitInfo"), "GetMethod", "GetCompiledMethodCount");
        var countCompiled = (Func<bool, long>)Call(counter, "CreateDelegate", typeof(Func<bool, long>));
        long start = Now(), now = start, quietSince = start, quietCalls = 0, compiled = 0, calls = 1;
        while (now - start < limit && (now - quietSince < QuietNanoseconds || quietCalls < QuietCalls))
        {
            long before = now;
            run(calls);
            quietCalls += calls;
            now = Now();
            if (now - before < BatchNanoseconds) calls *= 2;
            long count = countCompiled(false);
            if (count != compiled) (compiled, quietSince, quietCalls) = (count, now, 0);
        }
    }

    void Idle() { }

    // Hides an address from the JIT, so that the loop cannot inline the method and drop its result.
    [MethodImpl(MethodImplOptions.NoInlining)]
    static IntPtr Opaque(IntPtr address) => address;

    static Action<long> Repeater(MethodInfo method, object target, params string[] encoded)
    {
        Type[] types = Array.ConvertAll(method.GetParameters(), parameter => parameter.ParameterType);
        if (types.Length != encoded.Length)
            throw new ArgumentException($"{method.Name} takes {types.Length} arguments, and is given {encoded.Length}");
        var values = new object[types.Length];
        for (int i = 0; i < types.Length; i++) values[i] = Decode(encoded[i], types[i]);
        Loop loop = new LoopWriter().Write(method, types);
        return calls => loop(target, values, calls);
    }

    class LoopWriter
    {
        readonly Type opCodes = CoreType("System.Reflection.Emit.OpCodes");
        object code;

        void Emit(string name) => Call(code, "Emit", CallStatic(opCodes, name));
        void Emit(string name, object operand) => Call(code, "Emit", CallStatic(opCodes, name), operand);

        object Store(Type type)
        {
            object local = Call(code, "DeclareLocal", type);
            Emit("Stloc", local);
            return local;
        }

        object StoreValue(int index, Type type)
        {
            Emit("Ldarg_1");
            Emit("Ldc_I4", index);
            Emit("Ldelem_Ref");
            Emit("Unbox_Any", type);
            return Store(type);
        }

        object StoreAddress(MethodInfo method)
        {
            if (method.IsVirtual) Emit("Ldarg_0");
            Emit(method.IsVirtual ? "Ldvirtftn" : "Ldftn", method);
            Emit("Call", ((Func<IntPtr, IntPtr>)Opaque).Method);
            return Store(typeof(IntPtr));
        }

        // Replaces the value on the stack with what its method of that name returns, if it has one.
        bool CallOnResult(ref Type type, string name)
        {
            if (Call(type, "GetMethod", name, Type.EmptyTypes) is not MethodInfo { IsStatic: false } method) return false;
            if (type.IsValueType) Emit("Ldloca", Store(type));
            Emit(type.IsValueType ? "Call" : "Callvirt", method);
            type = method.ReturnType;
            return true;
        }

        public Loop Write(MethodInfo method, Type[] types)
        {
            object loop = CallStatic(typeof(Activator), "CreateInstance", CoreType("System.Reflection.Emit.DynamicMethod"),
                new object[] { "Repeat", typeof(void), new[] { typeof(object), typeof(object[]), typeof(long) }, true });
            code = Call(loop, "GetILGenerator");
            var operands = new List<object>();
            for (int i = 0; i < types.Length; i++) operands.Add(StoreValue(i, types[i]));
            operands.Add(StoreAddress(method));

            object top = Call(code, "DefineLabel");
            Call(code, "MarkLabel", top);
            if (!method.IsStatic) Emit("Ldarg_0");
            foreach (object operand in operands) Emit("Ldloc", operand);
            Type result = method.ReturnType;
            Call(code, "EmitCalli", CallStatic(opCodes, "Calli"), Call(method, "CallingConvention"), result, types, null);
            if (CallOnResult(ref result, "GetAwaiter")) CallOnResult(ref result, "GetResult");
            if (result != typeof(void)) Emit("Pop");

            Emit("Ldarg_2");
            Emit("Ldc_I8", 1L);
            Emit("Sub");
            Emit("Dup");
            Emit("Starg_S", (byte)2);
            Emit("Brtrue", top);
            Emit("Ret");
            return (Loop)Call(loop, "CreateDelegate", typeof(Loop));
        }
    }
}
