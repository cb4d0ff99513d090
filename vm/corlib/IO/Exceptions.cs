// Input and output exceptions. There are no files, but programs throw and catch these.
namespace System.IO;

public class IOException : SystemException
{
    public IOException() : this(null, null) { }
    public IOException(string message) : this(message, null) { }
    public IOException(string message, Exception innerException)
        : base(message ?? "I/O error occurred.", innerException) => SetCode(0x80131620);
}

public class DirectoryNotFoundException : IOException
{
    public DirectoryNotFoundException() : this(null, null) { }
    public DirectoryNotFoundException(string message) : this(message, null) { }
    public DirectoryNotFoundException(string message, Exception innerException)
        : base(message ?? "Attempted to access a path that is not on the disk.", innerException) => SetCode(0x80070003);
}

public class EndOfStreamException : IOException
{
    public EndOfStreamException() : this(null, null) { }
    public EndOfStreamException(string message) : this(message, null) { }
    public EndOfStreamException(string message, Exception innerException)
        : base(message ?? "Attempted to read past the end of the stream.", innerException) => SetCode(0x80070026);
}

public sealed class InvalidDataException : SystemException
{
    public InvalidDataException() : this(null, null) { }
    public InvalidDataException(string message) : this(message, null) { }
    public InvalidDataException(string message, Exception innerException)
        : base(message ?? "Found invalid data while decoding.", innerException) => SetCode(0x80131501);
}

public class FileNotFoundException : IOException
{
    public FileNotFoundException() : this(null, null, null) { }
    public FileNotFoundException(string message) : this(message, null, null) { }
    public FileNotFoundException(string message, Exception innerException) : this(message, null, innerException) { }
    public FileNotFoundException(string message, string fileName) : this(message, fileName, null) { }

    public FileNotFoundException(string message, string fileName, Exception innerException)
        : base(message ?? "Unable to find the specified file.", innerException)
    {
        FileName = fileName;
        SetCode(0x80070002);
    }

    public string FileName { get; }
}
