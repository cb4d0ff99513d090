// Interpolating into a span. Each part is formatted apart, and copied if it fits.
using System.Runtime.CompilerServices;
using System.Text;

namespace System;

public static partial class MemoryExtensions
{
    public static bool TryWrite(this Span<char> destination,
        [InterpolatedStringHandlerArgument(nameof(destination))] ref TryWriteInterpolatedStringHandler handler, out int charsWritten)
    {
        charsWritten = handler.Fits ? handler.Length : 0;
        return handler.Fits;
    }

    public static bool TryWrite(this Span<char> destination, IFormatProvider provider,
        [InterpolatedStringHandlerArgument(nameof(destination), nameof(provider))] ref TryWriteInterpolatedStringHandler handler,
        out int charsWritten) =>
        TryWrite(destination, ref handler, out charsWritten);

    [InterpolatedStringHandler]
    public ref struct TryWriteInterpolatedStringHandler
    {
        private readonly Span<char> _destination;
        private readonly IFormatProvider _provider;
        internal int Length;
        internal bool Fits;

        public TryWriteInterpolatedStringHandler(int literalLength, int formattedCount, Span<char> destination, out bool shouldAppend)
            : this(literalLength, formattedCount, destination, null, out shouldAppend) { }

        public TryWriteInterpolatedStringHandler(int literalLength, int formattedCount, Span<char> destination,
            IFormatProvider provider, out bool shouldAppend)
        {
            _destination = destination;
            _provider = provider;
            Fits = shouldAppend = literalLength <= destination.Length;
        }

        public bool AppendLiteral(string value) => AppendFormatted(value.AsSpan());
        public bool AppendFormatted<T>(T value) => AppendFormatted(value, 0, null);
        public bool AppendFormatted<T>(T value, string format) => AppendFormatted(value, 0, format);
        public bool AppendFormatted<T>(T value, int alignment) => AppendFormatted(value, alignment, null);
        public bool AppendFormatted(string value) => AppendFormatted<string>(value, 0, null);
        public bool AppendFormatted(string value, int alignment = 0, string format = null) => AppendFormatted<string>(value, alignment, format);
        public bool AppendFormatted(object value, int alignment = 0, string format = null) => AppendFormatted<object>(value, alignment, format);

        public bool AppendFormatted<T>(T value, int alignment, string format)
        {
            StringBuilder part = StringBuilder.Rent();
            part.AppendAligned(value, alignment, format, _provider);
            return Put(part);
        }

        public bool AppendFormatted(scoped ReadOnlySpan<char> value, int alignment = 0, string format = null)
        {
            StringBuilder part = StringBuilder.Rent();
            part.Append(value).Align(0, alignment);
            return Put(part);
        }

        public bool AppendFormatted(scoped ReadOnlySpan<char> value)
        {
            if (!value.TryCopyTo(_destination.Slice(Length))) return Fits = false;
            Length += value.Length;
            return true;
        }

        private bool Put(StringBuilder rented)
        {
            bool copied = AppendFormatted(rented.Content);
            rented.Return();
            return copied;
        }
    }
}
