// Exceptions that only the loader throws.
namespace System
{
    public class BadImageFormatException : SystemException
    {
        public BadImageFormatException() : this(null, null) { }
        public BadImageFormatException(string message) : this(message, null) { }
        public BadImageFormatException(string message, Exception inner)
            : base(message ?? "Format of the executable (.exe) or library (.dll) is invalid.", inner) => SetCode(0x8007000B);
    }

    public class EntryPointNotFoundException : TypeLoadException
    {
        public EntryPointNotFoundException() : this(null, null) { }
        public EntryPointNotFoundException(string message) : this(message, null) { }
        public EntryPointNotFoundException(string message, Exception inner)
            : base(message ?? "Entry point was not found.", inner) => SetCode(0x80131523);
    }
}

namespace System.Runtime
{
    public sealed class AmbiguousImplementationException : Exception
    {
        public AmbiguousImplementationException() : this(null, null) { }
        public AmbiguousImplementationException(string message) : this(message, null) { }
        public AmbiguousImplementationException(string message, Exception innerException)
            : base(message ?? "Ambiguous implementation found.", innerException) => SetCode(0x8013106A);
    }
}
