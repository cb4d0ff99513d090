// The exceptions that differ only in their default message and HResult.
using System.Runtime.Serialization;

namespace System;

public class SystemException : Exception
{
    public SystemException() : this(null, null) { }
    protected SystemException(SerializationInfo info, StreamingContext context) : base(info, context) { }
    public SystemException(string message) : this(message, null) { }
    public SystemException(string message, Exception innerException)
        : base(message ?? "System error.", innerException) => SetCode(0x80131501);
}

public class ApplicationException : Exception
{
    public ApplicationException() : this(null, null) { }
    protected ApplicationException(SerializationInfo info, StreamingContext context) : base(info, context) { }
    public ApplicationException(string message) : this(message, null) { }
    public ApplicationException(string message, Exception innerException)
        : base(message ?? "Error in the application.", innerException) => SetCode(0x80131600);
}

public class AccessViolationException : SystemException
{
    public AccessViolationException() : this(null, null) { }
    public AccessViolationException(string message) : this(message, null) { }
    public AccessViolationException(string message, Exception innerException)
        : base(message ?? "Attempted to read or write protected memory. This is often an indication that other memory is corrupt.", innerException) => SetCode(0x80004003);
}

public class ArithmeticException : SystemException
{
    public ArithmeticException() : this(null, null) { }
    public ArithmeticException(string message) : this(message, null) { }
    public ArithmeticException(string message, Exception innerException)
        : base(message ?? "Overflow or underflow in the arithmetic operation.", innerException) => SetCode(0x80070216);
}

public class ArrayTypeMismatchException : SystemException
{
    public ArrayTypeMismatchException() : this(null, null) { }
    public ArrayTypeMismatchException(string message) : this(message, null) { }
    public ArrayTypeMismatchException(string message, Exception innerException)
        : base(message ?? "Attempted to access an element as a type incompatible with the array.", innerException) =>
            SetCode(0x80131503);
}

public class DivideByZeroException : ArithmeticException
{
    public DivideByZeroException() : this(null, null) { }
    public DivideByZeroException(string message) : this(message, null) { }
    public DivideByZeroException(string message, Exception innerException)
        : base(message ?? "Attempted to divide by zero.", innerException) => SetCode(0x80020012);
}

public class FormatException : SystemException
{
    public FormatException() : this(null, null) { }
    public FormatException(string message) : this(message, null) { }
    public FormatException(string message, Exception innerException)
        : base(message ?? "One of the identified items was in an invalid format.", innerException) => SetCode(0x80131537);
}

public sealed class IndexOutOfRangeException : SystemException
{
    public IndexOutOfRangeException() : this(null, null) { }
    public IndexOutOfRangeException(string message) : this(message, null) { }
    public IndexOutOfRangeException(string message, Exception innerException)
        : base(message ?? "Index was outside the bounds of the array.", innerException) => SetCode(0x80131508);
}

public sealed class InsufficientExecutionStackException : SystemException
{
    public InsufficientExecutionStackException() : this(null, null) { }
    public InsufficientExecutionStackException(string message) : this(message, null) { }
    public InsufficientExecutionStackException(string message, Exception innerException)
        : base(message ?? "Insufficient stack to continue executing the program safely. This can happen from having too many functions on the call stack or function on the stack using too much stack space.", innerException) => SetCode(0x80131578);
}

public class InvalidCastException : SystemException
{
    public InvalidCastException() : this(null, null) { }
    public InvalidCastException(string message, int errorCode) : this(message, null) => HResult = errorCode;
    public InvalidCastException(string message) : this(message, null) { }
    public InvalidCastException(string message, Exception innerException)
        : base(message ?? "Specified cast is not valid.", innerException) => SetCode(0x80004002);
}

public class InvalidOperationException : SystemException
{
    public InvalidOperationException() : this(null, null) { }
    protected InvalidOperationException(SerializationInfo info, StreamingContext context) : base(info, context) { }
    public InvalidOperationException(string message) : this(message, null) { }
    public InvalidOperationException(string message, Exception innerException)
        : base(message ?? "Operation is not valid due to the current state of the object.", innerException) =>
            SetCode(0x80131509);
}

public sealed class InvalidProgramException : SystemException
{
    public InvalidProgramException() : this(null, null) { }
    public InvalidProgramException(string message) : this(message, null) { }
    public InvalidProgramException(string message, Exception inner)
        : base(message ?? "Common Language Runtime detected an invalid program.", inner) => SetCode(0x8013153A);
}

public class MemberAccessException : SystemException
{
    public MemberAccessException() : this(null, null) { }
    public MemberAccessException(string message) : this(message, null) { }
    public MemberAccessException(string message, Exception inner)
        : base(message ?? "Cannot access member.", inner) => SetCode(0x8013151A);
}

public class FieldAccessException : MemberAccessException
{
    public FieldAccessException() : this(null, null) { }
    public FieldAccessException(string message) : this(message, null) { }
    public FieldAccessException(string message, Exception inner)
        : base(message ?? "Attempted to access a field that is not accessible by the caller.", inner) => SetCode(0x80131507);
}

public class MethodAccessException : MemberAccessException
{
    public MethodAccessException() : this(null, null) { }
    public MethodAccessException(string message) : this(message, null) { }
    public MethodAccessException(string message, Exception inner)
        : base(message ?? "Attempt to access the method failed.", inner) => SetCode(0x80131510);
}

public class MissingMemberException : MemberAccessException
{
    public MissingMemberException() : this(null, null) { }
    public MissingMemberException(string message) : this(message, null) { }
    public MissingMemberException(string message, Exception inner)
        : base(message ?? "Attempted to access a missing member.", inner) => SetCode(0x80131512);
}

public class MissingFieldException : MissingMemberException
{
    public MissingFieldException() : this(null, null) { }
    public MissingFieldException(string message) : this(message, null) { }
    public MissingFieldException(string message, Exception inner)
        : base(message ?? "Attempted to access a non-existing field.", inner) => SetCode(0x80131511);
}

public class MissingMethodException : MissingMemberException
{
    public MissingMethodException() : this(null) { }
    public MissingMethodException(string className, string methodName)
        : this("Method '" + className + "." + methodName + "' not found.") { }
    public MissingMethodException(string message) : this(message, (Exception)null) { }
    public MissingMethodException(string message, Exception inner)
        : base(message ?? "Attempted to access a missing method.", inner) => SetCode(0x80131513);
}

public class NotImplementedException : SystemException
{
    public NotImplementedException() : this(null, null) { }
    public NotImplementedException(string message) : this(message, null) { }
    public NotImplementedException(string message, Exception inner)
        : base(message ?? "The method or operation is not implemented.", inner) => SetCode(0x80004001);
}

public class NotSupportedException : SystemException
{
    public NotSupportedException() : this(null, null) { }
    public NotSupportedException(string message) : this(message, null) { }
    public NotSupportedException(string message, Exception innerException)
        : base(message ?? "Specified method is not supported.", innerException) => SetCode(0x80131515);
}

public class NullReferenceException : SystemException
{
    public NullReferenceException() : this(null, null) { }
    public NullReferenceException(string message) : this(message, null) { }
    public NullReferenceException(string message, Exception innerException)
        : base(message ?? "Object reference not set to an instance of an object.", innerException) => SetCode(0x80004003);
}

public class OutOfMemoryException : SystemException
{
    public OutOfMemoryException() : this(null, null) { }
    public OutOfMemoryException(string message) : this(message, null) { }
    public OutOfMemoryException(string message, Exception innerException)
        : base(message ?? "Insufficient memory to continue the execution of the program.", innerException) => SetCode(0x8007000E);
}

public class OverflowException : ArithmeticException
{
    public OverflowException() : this(null, null) { }
    public OverflowException(string message) : this(message, null) { }
    public OverflowException(string message, Exception innerException)
        : base(message ?? "Arithmetic operation resulted in an overflow.", innerException) => SetCode(0x80131516);
}

public class PlatformNotSupportedException : NotSupportedException
{
    public PlatformNotSupportedException() : this(null, null) { }
    public PlatformNotSupportedException(string message) : this(message, null) { }
    public PlatformNotSupportedException(string message, Exception inner)
        : base(message ?? "Operation is not supported on this platform.", inner) => SetCode(0x80131539);
}

public class RankException : SystemException
{
    public RankException() : this(null, null) { }
    public RankException(string message) : this(message, null) { }
    public RankException(string message, Exception innerException)
        : base(message ?? "Attempted to operate on an array with the incorrect number of dimensions.", innerException) =>
            SetCode(0x80131517);
}

public sealed class StackOverflowException : SystemException
{
    public StackOverflowException() : this(null, null) { }
    public StackOverflowException(string message) : this(message, null) { }
    public StackOverflowException(string message, Exception innerException)
        : base(message ?? "Operation caused a stack overflow.", innerException) => SetCode(0x800703E9);
}

public class TimeoutException : SystemException
{
    public TimeoutException() : this(null, null) { }
    public TimeoutException(string message) : this(message, null) { }
    public TimeoutException(string message, Exception innerException)
        : base(message ?? "The operation has timed out.", innerException) => SetCode(0x80131505);
}

public class TypeLoadException : SystemException
{
    public TypeLoadException() : this(null, null) { }
    public TypeLoadException(string message) : this(message, null) { }
    public TypeLoadException(string message, Exception inner)
        : base(message ?? "Failure has occurred while loading a type.", inner) => SetCode(0x80131522);
}

public class UnauthorizedAccessException : SystemException
{
    public UnauthorizedAccessException() : this(null, null) { }
    public UnauthorizedAccessException(string message) : this(message, null) { }
    public UnauthorizedAccessException(string message, Exception inner)
        : base(message ?? "Attempted to perform an unauthorized operation.", inner) => SetCode(0x80070005);
}
