// What compilers turn interpolated strings into.
using System.Text;
using Hoist;

namespace System.Runtime.CompilerServices
{
    [InterpolatedStringHandler]
    public ref struct DefaultInterpolatedStringHandler
    {
        private readonly IFormatProvider _provider;
        private StringBuilder _text;

        public DefaultInterpolatedStringHandler(int literalLength, int formattedCount)
            : this(literalLength, formattedCount, null) { }

        public DefaultInterpolatedStringHandler(int literalLength, int formattedCount, IFormatProvider provider)
        {
            _provider = provider;
            _text = StringBuilder.Rent();
        }

        public DefaultInterpolatedStringHandler(int literalLength, int formattedCount, IFormatProvider provider,
            Span<char> initialBuffer)
            : this(literalLength, formattedCount, provider) { }

        public void AppendLiteral(string value) => _text.Append(value);

        public void AppendFormatted<T>(T value) => AppendFormatted(value, null);

        public void AppendFormatted<T>(T value, string format)
        {
            if (_provider == null)
                _text.AppendValue(value, format, null);
            else
                _text.AppendAligned(value, 0, format, _provider);
        }

        public void AppendFormatted(string value)
        {
            if (_provider == null)
                _text.Append(value);
            else
                _text.AppendAligned(value, 0, null, _provider);
        }

        public void AppendFormatted<T>(T value, int alignment) => _text.AppendAligned(value, alignment, null, _provider);
        public void AppendFormatted<T>(T value, int alignment, string format) =>
            _text.AppendAligned(value, alignment, format, _provider);
        public void AppendFormatted(string value, int alignment = 0, string format = null) =>
            _text.AppendAligned(value, alignment, format, _provider);
        public void AppendFormatted(object value, int alignment = 0, string format = null) =>
            _text.AppendAligned(value, alignment, format, _provider);
        public void AppendFormatted(scoped ReadOnlySpan<char> value) => _text.Append(value);

        public void AppendFormatted(scoped ReadOnlySpan<char> value, int alignment = 0, string format = null) =>
            _text.Append(value).Align(_text.Length - value.Length, alignment);

        public override string ToString() => _text == null ? "" : _text.ToString();

        public string ToStringAndClear()
        {
            StringBuilder text = _text;
            _text = null;
            return text == null ? "" : text.Finish();
        }
    }

    public static class FormattableStringFactory
    {
        public static FormattableString Create(string format, params object[] arguments)
        {
            Throw.IfNull(format, nameof(format));
            Throw.IfNull(arguments, nameof(arguments));
            return new ConcreteFormattableString(format, arguments);
        }

        private sealed class ConcreteFormattableString : FormattableString
        {
            private readonly string _format;
            private readonly object[] _arguments;

            internal ConcreteFormattableString(string format, object[] arguments)
            {
                _format = format;
                _arguments = arguments;
            }

            public override string Format => _format;
            public override int ArgumentCount => _arguments.Length;

            public override object[] GetArguments() => _arguments;
            public override object GetArgument(int index) => _arguments[index];
            public override string ToString(IFormatProvider formatProvider) => string.Format(formatProvider, _format, _arguments);
        }
    }
}

namespace System
{
    public abstract class FormattableString : IFormattable
    {
        public abstract string Format { get; }
        public abstract int ArgumentCount { get; }

        public abstract object[] GetArguments();
        public abstract object GetArgument(int index);
        public abstract string ToString(IFormatProvider formatProvider);

        public override string ToString() => ToString(Globalization.CultureInfo.InvariantCulture);
        string IFormattable.ToString(string ignored, IFormatProvider formatProvider) => ToString(formatProvider);

        public static string CurrentCulture(FormattableString formattable) => Invariant(formattable);

        public static string Invariant(FormattableString formattable)
        {
            Throw.IfNull(formattable, nameof(formattable));
            return formattable.ToString(Globalization.CultureInfo.InvariantCulture);
        }
    }
}

namespace System.Buffers
{
    public delegate void SpanAction<T, in TArg>(Span<T> span, TArg arg) where TArg : allows ref struct;
}
