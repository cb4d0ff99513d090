// The base of all exceptions, and those that carry more than a message.
using System.Collections;
using System.Runtime.CompilerServices;
using System.Runtime.Serialization;
using Hoist;

namespace System;

public class Exception : ISerializable
{
    private readonly string _message;
    private readonly Exception _innerException;
    private IDictionary _data;

    // The VM records here the frames that the latest throw has passed.
    internal object _trace;

    // The frames of earlier throws, if ExceptionDispatchInfo threw it again.
    internal EarlierTrace _earlierTrace;

    // To .NET's size, which programs measure.
    internal (long, long, long, long, long) _padding;

    public Exception() : this(null, null) { }
    public Exception(string message) : this(message, null) { }

    public Exception(string message, Exception innerException)
    {
        _message = message;
        _innerException = innerException;
        SetCode(0x80131500);
    }

    protected Exception(SerializationInfo info, StreamingContext context) : this(info.GetString(nameof(Message))) { }

    public virtual void GetObjectData(SerializationInfo info, StreamingContext context) =>
        info.AddValue(nameof(Message), _message);

    public virtual string Message => _message ?? "Exception of type '" + GetType().ToString() + "' was thrown.";
    public Exception InnerException => _innerException;
    public virtual IDictionary Data => _data ??= new Collections.Generic.Dictionary<object, object>();
    public virtual string HelpLink { get; set; }
    public virtual string Source { get; set; }
    public int HResult { get; set; }

    public virtual string StackTrace
    {
        get
        {
            string text = _trace == null ? null : Native.TraceText(_trace);
            for (EarlierTrace earlier = _earlierTrace; earlier != null; earlier = earlier.Previous)
                text = Native.TraceText(earlier.Frames) + "\n--- End of stack trace from previous location ---\n" + text;
            return text;
        }
    }

    internal void SetCode(uint code) => HResult = (int)code;

    public new Type GetType() => base.GetType();

    public virtual Exception GetBaseException()
    {
        Exception cause = this;
        while (cause._innerException != null)
            cause = cause._innerException;
        return cause;
    }

    public override string ToString()
    {
        string text = GetType().ToString(), message = Message, trace = StackTrace;
        if (!string.IsNullOrEmpty(message))
            text += ": " + message;
        if (_innerException != null)
            text += "\n ---> " + _innerException.ToString() + "\n   --- End of inner exception stack trace ---";
        return trace == null ? text : text + "\n" + trace;
    }
}

public class ArgumentException : SystemException
{
    private readonly string _paramName;

    public ArgumentException() : this(null, null, null) { }
    protected ArgumentException(SerializationInfo info, StreamingContext context) : base(info, context) { }
    public ArgumentException(string message) : this(message, null, null) { }
    public ArgumentException(string message, Exception innerException) : this(message, null, innerException) { }
    public ArgumentException(string message, string paramName) : this(message, paramName, null) { }

    public ArgumentException(string message, string paramName, Exception innerException)
        : base(message ?? "Value does not fall within the expected range.", innerException)
    {
        _paramName = paramName;
        SetCode(0x80070057);
    }

    public virtual string ParamName => _paramName;

    public override string Message =>
        string.IsNullOrEmpty(_paramName) ? base.Message : base.Message + " (Parameter '" + _paramName + "')";

    public static void ThrowIfNullOrEmpty(string argument, [CallerArgumentExpression("argument")] string paramName = null)
    {
        Throw.IfNull(argument, paramName);
        if (argument.Length == 0)
            Throw.Argument("The value cannot be an empty string.", paramName);
    }

    public static void ThrowIfNullOrWhiteSpace(string argument, [CallerArgumentExpression("argument")] string paramName = null)
    {
        Throw.IfNull(argument, paramName);
        if (string.IsNullOrWhiteSpace(argument))
            Throw.Argument("The value cannot be an empty string or composed entirely of whitespace.", paramName);
    }
}

public class ArgumentNullException : ArgumentException
{
    public ArgumentNullException() : this(null, null, null) { }
    public ArgumentNullException(string paramName) : this(null, paramName, null) { }
    public ArgumentNullException(string message, Exception innerException) : this(message, null, innerException) { }
    public ArgumentNullException(string paramName, string message) : this(message, paramName, null) { }

    private ArgumentNullException(string message, string paramName, Exception innerException)
        : base(message ?? "Value cannot be null.", paramName, innerException) => SetCode(0x80004003);

    public static void ThrowIfNull(object argument, [CallerArgumentExpression("argument")] string paramName = null) =>
        Throw.IfNull(argument, paramName);
}

public class ArgumentOutOfRangeException : ArgumentException
{
    private readonly object _actualValue;

    public ArgumentOutOfRangeException() : this(null, null, null, null) { }
    public ArgumentOutOfRangeException(string paramName) : this(paramName, null, null, null) { }
    public ArgumentOutOfRangeException(string paramName, string message) : this(paramName, null, message, null) { }
    public ArgumentOutOfRangeException(string message, Exception innerException) : this(null, null, message, innerException) { }

    public ArgumentOutOfRangeException(string paramName, object actualValue, string message)
        : this(paramName, actualValue, message, null) { }

    private ArgumentOutOfRangeException(string paramName, object actualValue, string message, Exception innerException)
        : base(message ?? "Specified argument was out of the range of valid values.", paramName, innerException)
    {
        _actualValue = actualValue;
        SetCode(0x80131502);
    }

    public virtual object ActualValue => _actualValue;

    public override string Message =>
        _actualValue == null ? base.Message : base.Message + "\nActual value was " + _actualValue + ".";

    private static void Require<T>(bool holds, T value, string name, string requirement)
    {
        if (!holds)
            Throw.Requirement(value, name, requirement);
    }

    private static void Require<T>(bool holds, T value, string name, string relation, T other)
    {
        if (!holds)
            Throw.Requirement(value, name, relation + " '" + ((object)other ?? "null") + "'");
    }

    public static void ThrowIfZero<T>(T value, [CallerArgumentExpression("value")] string paramName = null)
        where T : IComparable<T> =>
        Require(value.CompareTo(default) != 0, value, paramName, "be a non-zero value");

    public static void ThrowIfNegative<T>(T value, [CallerArgumentExpression("value")] string paramName = null)
        where T : IComparable<T> =>
        Require(value.CompareTo(default) >= 0, value, paramName, "be a non-negative value");

    public static void ThrowIfNegativeOrZero<T>(T value, [CallerArgumentExpression("value")] string paramName = null)
        where T : IComparable<T> =>
        Require(value.CompareTo(default) > 0, value, paramName, "be a non-negative and non-zero value");

    public static void ThrowIfEqual<T>(T value, T other, [CallerArgumentExpression("value")] string paramName = null) =>
        Require(!Collections.Generic.EqualityComparer<T>.Default.Equals(value, other), value, paramName, "not be equal to",
            other);

    public static void ThrowIfNotEqual<T>(T value, T other, [CallerArgumentExpression("value")] string paramName = null) =>
        Require(Collections.Generic.EqualityComparer<T>.Default.Equals(value, other), value, paramName, "be equal to", other);

    public static void ThrowIfGreaterThan<T>(T value, T other, [CallerArgumentExpression("value")] string paramName = null)
        where T : IComparable<T> =>
        Require(value.CompareTo(other) <= 0, value, paramName, "be less than or equal to", other);

    public static void ThrowIfGreaterThanOrEqual<T>(T value, T other, [CallerArgumentExpression("value")] string paramName = null)
        where T : IComparable<T> =>
        Require(value.CompareTo(other) < 0, value, paramName, "be less than", other);

    public static void ThrowIfLessThan<T>(T value, T other, [CallerArgumentExpression("value")] string paramName = null)
        where T : IComparable<T> =>
        Require(value.CompareTo(other) >= 0, value, paramName, "be greater than or equal to", other);

    public static void ThrowIfLessThanOrEqual<T>(T value, T other, [CallerArgumentExpression("value")] string paramName = null)
        where T : IComparable<T> =>
        Require(value.CompareTo(other) > 0, value, paramName, "be greater than", other);
}

public class ObjectDisposedException : InvalidOperationException
{
    private readonly string _objectName;

    public ObjectDisposedException(string objectName) : this(objectName, null, null) { }
    public ObjectDisposedException(string objectName, string message) : this(objectName, message, null) { }
    public ObjectDisposedException(string message, Exception innerException) : this(null, message, innerException) { }

    private ObjectDisposedException(string objectName, string message, Exception innerException)
        : base(message ?? "Cannot access a disposed object.", innerException)
    {
        _objectName = objectName;
        SetCode(0x80131622);
    }

    public string ObjectName => _objectName ?? "";

    public override string Message =>
        ObjectName.Length == 0 ? base.Message : base.Message + "\nObject name: '" + _objectName + "'.";

    public static void ThrowIf(bool condition, object instance) => ThrowIf(condition, condition ? instance?.GetType() : null);

    public static void ThrowIf(bool condition, Type type)
    {
        if (condition)
            throw new ObjectDisposedException(type?.FullName);
    }
}

public sealed class TypeInitializationException : SystemException
{
    public TypeInitializationException(string fullTypeName, Exception innerException)
        : base("The type initializer for '" + fullTypeName + "' threw an exception.", innerException)
    {
        TypeName = fullTypeName ?? "";
        SetCode(0x80131534);
    }

    public string TypeName { get; }
}
