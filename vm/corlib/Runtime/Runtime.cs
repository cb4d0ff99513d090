// What the VM calls in the library: faults, type initializers, finalizers and the end of the program.
using System;
using static Hoist.Initializers;

namespace Hoist;

internal enum Fault
{
    NullReference,
    IndexOutOfRange,
    DivideByZero,
    Overflow,
    Arithmetic,
    InvalidCast,
    ArrayTypeMismatch,
    OutOfMemory,
    NullDelegateTarget,
}

// FailureKind of vm/types/types.h.
internal enum LoadFailure
{
    None,
    MissingAssembly,
    MissingType,
    MissingMethod,
    MissingField,
    BadType,
    BadImage,
    Unsupported,
    NoImplementation,
    Ambiguous,
    OutOfMemory,
}

internal static class Runtime
{
    private const int UnhandledStatus = 134;

    private static bool s_finalizing;
    private static bool s_exiting;

    internal static RuntimeType TypeFromHandle(int handle) => handle == 0 ? null : Native.TypeObject(handle) ?? NewType(handle);

    private static RuntimeType NewType(int handle)
    {
        RuntimeType type = new RuntimeType(handle);
        Native.SetTypeObject(handle, type);
        return type;
    }

    // Passes on the result of a native that allocates.
    internal static object Allocated(object result)
    {
        if (result == null)
            Throw.OutOfMemory();
        return result;
    }

    internal static Exception CreateFault(int fault, int typeHandleA, int typeHandleB)
    {
        switch ((Fault)fault)
        {
            case Fault.NullReference: return new NullReferenceException();
            case Fault.IndexOutOfRange: return new IndexOutOfRangeException();
            case Fault.DivideByZero: return new DivideByZeroException();
            case Fault.Overflow: return new OverflowException();
            case Fault.Arithmetic: return new ArithmeticException();
            case Fault.InvalidCast: return InvalidCast(typeHandleA, typeHandleB);
            case Fault.ArrayTypeMismatch: return new ArrayTypeMismatchException();
            case Fault.OutOfMemory:
                return new OutOfMemoryException("Exception of type 'System.OutOfMemoryException' was thrown.");
            default: return new ArgumentException("Delegate to an instance method cannot have null 'this'.");
        }
    }

    private static Exception InvalidCast(int source, int target)
    {
        if (source == 0 || target == 0)
            return new InvalidCastException();
        return new InvalidCastException("Unable to cast object of type '" + TypeFromHandle(source).NameInMessages +
            "' to type '" + TypeFromHandle(target).NameInMessages + "'.");
    }

    internal static Exception NotOnThisPlatform() => new PlatformNotSupportedException();

    internal static Exception Wrap(object thrown) => new System.Runtime.CompilerServices.RuntimeWrappedException(thrown);

    internal static void ThrowLoadFailure(int kind, string message)
    {
        switch ((LoadFailure)kind)
        {
            case LoadFailure.MissingAssembly: throw new System.IO.FileNotFoundException(message);
            case LoadFailure.MissingMethod: throw new MissingMethodException(message);
            case LoadFailure.MissingField: throw new MissingFieldException(message);
            case LoadFailure.BadImage: throw new BadImageFormatException(message);
            case LoadFailure.Unsupported: throw new NotSupportedException(message);
            case LoadFailure.NoImplementation: throw new EntryPointNotFoundException(message);
            case LoadFailure.Ambiguous: throw new System.Runtime.AmbiguousImplementationException(message);
            case LoadFailure.OutOfMemory: throw new OutOfMemoryException(message);
            default: throw new TypeLoadException(message);
        }
    }

    internal static void InitializeType(int typeHandle)
    {
        int state = Native.TypeInitializationState(typeHandle);
        if (state == Running)
            state = Await(typeHandle);
        if (state == NotStarted)
        {
            if (Scheduler.CurrentThreadId != MainThread)
                NoteRunning(typeHandle);
            Native.SetTypeInitializationState(typeHandle, Running);
            state = Done;
            try
            {
                int initializer = Native.TypeInitializer(typeHandle);
                if (initializer != 0)
                    Intrinsics.Call(initializer);
            }
            catch (Exception cause)
            {
                RememberFailure(typeHandle, cause);
                state = Failed;
            }
            Native.SetTypeInitializationState(typeHandle, state);
        }
        if (state == Failed)
            ThrowFailure(typeHandle);
    }

    private static void RememberFailure(int typeHandle, Exception cause)
    {
        RuntimeType type = TypeFromHandle(typeHandle);
        type.InitializationFailure = new TypeInitializationException(type.DefinitionName, cause);
    }

    private static void ThrowFailure(int typeHandle) => throw TypeFromHandle(typeHandle).InitializationFailure;

    internal static void RunFinalizers()
    {
        if (s_finalizing)
            return;
        s_finalizing = true;
        for (object dead = Native.NextFinalizable(); dead != null; dead = Native.NextFinalizable())
            RunFinalizer(dead);
        s_finalizing = false;
    }

    private static void RunFinalizer(object dead)
    {
        try
        {
            Intrinsics.CallInstance(Native.TypeFinalizer(Intrinsics.TypeHandleOf(dead)), dead);
        }
        catch (Exception exception)
        {
            Unhandled(exception);
        }
    }

    // The text that follows "Unhandled exception. ".
    internal static string DescribeUnhandled(object exception)
    {
        AppDomain.RaiseUnhandledException(exception);
        Native.FlushOutput();
        try
        {
            return exception.ToString();
        }
        catch (Exception)
        {
            return exception.GetType().ToString();
        }
    }

    // Ends the program for an exception that left a thread or a finalizer.
    internal static void Unhandled(Exception exception) =>
        Abort("Unhandled exception. " + DescribeUnhandled(exception));

    internal static void Abort(string message)
    {
        Output.WriteLine(Output.Error, message);
        Native.Exit(UnhandledStatus);
    }

    internal static int Finish(int status, bool mainReturnedStatus)
    {
        if (mainReturnedStatus)
            Environment.ExitCode = status;
        Scheduler.WaitForForegroundThreads();
        return Shutdown();
    }

    internal static int Shutdown()
    {
        if (!s_exiting && AppDomain.s_current != null)
        {
            s_exiting = true;
            AppDomain.s_current.RaiseProcessExit();
        }
        Native.FlushOutput();
        return Environment.ExitCode;
    }
}
