// Composite format strings and interpolation.
using System.Runtime.CompilerServices;
using Hoist;

namespace System.Text;

public sealed partial class StringBuilder
{
    private const int LargestFormatNumber = 1000000;

    // The arguments of a format string, which need no array when there are up to three.
    private ref struct FormatArguments
    {
        internal ReadOnlySpan<object> Listed;
        internal object First, Second, Third;
        internal int Count;

        internal object Get(int index)
        {
            if (index >= Count)
                Throw.Format("Index (zero based) must be greater than or equal to zero and less than the size of the argument list.");
            return !Listed.IsEmpty ? Listed[index] : index == 0 ? First : index == 1 ? Second : Third;
        }
    }

    public StringBuilder AppendFormat(string format, object arg0) => AppendFormat((IFormatProvider)null, format, arg0);
    public StringBuilder AppendFormat(string format, object arg0, object arg1) =>
        AppendFormat((IFormatProvider)null, format, arg0, arg1);
    public StringBuilder AppendFormat(string format, object arg0, object arg1, object arg2) =>
        AppendFormat((IFormatProvider)null, format, arg0, arg1, arg2);
    public StringBuilder AppendFormat(string format, params object[] args) => AppendFormat((IFormatProvider)null, format, args);
    public StringBuilder AppendFormat(string format, params ReadOnlySpan<object> args) =>
        AppendFormat((IFormatProvider)null, format, args);

    public StringBuilder AppendFormat(IFormatProvider provider, string format, object arg0) =>
        AppendComposite(provider, format, new FormatArguments { First = arg0, Count = 1 });

    public StringBuilder AppendFormat(IFormatProvider provider, string format, object arg0, object arg1) =>
        AppendComposite(provider, format, new FormatArguments { First = arg0, Second = arg1, Count = 2 });

    public StringBuilder AppendFormat(IFormatProvider provider, string format, object arg0, object arg1, object arg2) =>
        AppendComposite(provider, format, new FormatArguments { First = arg0, Second = arg1, Third = arg2, Count = 3 });

    public StringBuilder AppendFormat(IFormatProvider provider, string format, params object[] args) =>
        AppendFormat(provider, format, string.Listed(args, format == null ? nameof(format) : nameof(args)));

    public StringBuilder AppendFormat(IFormatProvider provider, string format, params ReadOnlySpan<object> args) =>
        AppendComposite(provider, format, new FormatArguments { Listed = args, Count = args.Length });

    private StringBuilder AppendComposite(IFormatProvider provider, string format, FormatArguments arguments)
    {
        Throw.IfNull(format, nameof(format));
        for (int position = 0; position < format.Length;)
        {
            char c = format[position++];
            if (c != '{' && c != '}')
                Append(c);
            else if (position < format.Length && format[position] == c)
                Append(format[position++]);
            else if (c == '{')
                position = AppendFormatItem(provider, format, position, ref arguments);
            else
                ThrowBadFormat(position, position == format.Length
                    ? UnclosedItem : "Unexpected closing brace without a corresponding opening brace.");
        }
        return this;
    }

    private const string UnclosedItem = "Format item ends prematurely.";

    // index [, alignment] [: format] }
    private int AppendFormatItem(IFormatProvider provider, string format, int position, ref FormatArguments arguments)
    {
        int index = ReadFormatNumber(format, ref position), alignment = 0;
        if (SkipSpaces(format, ref position) == ',')
        {
            position++;
            bool left = SkipSpaces(format, ref position) == '-';
            if (left)
                position++;
            alignment = ReadFormatNumber(format, ref position) * (left ? -1 : 1);
        }
        string itemFormat = null;
        if (SkipSpaces(format, ref position) == ':')
        {
            int start = ++position;
            while (FormatCharAt(format, position) != '}' && format[position] != '{')
                position++;
            itemFormat = position == start ? null : format.Substring(start, position - start);
        }
        if (format[position] != '}')
            ThrowBadFormat(position, UnclosedItem);
        AppendAligned(arguments.Get(index), alignment, itemFormat, provider);
        return position + 1;
    }

    private static char FormatCharAt(string format, int position)
    {
        if (position >= format.Length)
            ThrowBadFormat(position, UnclosedItem);
        return format[position];
    }

    private static char SkipSpaces(string format, ref int position)
    {
        while (FormatCharAt(format, position) == ' ')
            position++;
        return format[position];
    }

    private static int ReadFormatNumber(string format, ref int position)
    {
        if (!char.IsAsciiDigit(FormatCharAt(format, position)))
            ThrowBadFormat(position, "Expected an ASCII digit.");
        int number = 0;
        while (char.IsAsciiDigit(FormatCharAt(format, position)) && number < LargestFormatNumber)
            number = number * 10 + format[position++] - '0';
        return number;
    }

    private static void ThrowBadFormat(int position, string reason) =>
        Throw.Format("Input string was not in a correct format. Failure to parse near offset " + position.ToString() + ". " +
            reason);

    internal void AppendAligned<T>(T value, int alignment, string format, IFormatProvider provider)
    {
        int start = _length;
        if (provider == null || !AppendCustom(value, format, provider))
            AppendValue(value, format, provider);
        if (alignment != 0)
            Align(start, alignment);
    }

    private bool AppendCustom(object value, string format, IFormatProvider provider)
    {
        ICustomFormatter formatter = (ICustomFormatter)provider.GetFormat(typeof(ICustomFormatter));
        string text = formatter == null ? null : formatter.Format(format, value, provider);
        Append(text);
        return text != null;
    }

    // The tests on T fold away, leaving one call.
    internal void AppendValue<T>(T value, string format, IFormatProvider provider)
    {
        if (typeof(T) == typeof(int) && (object)format == null && provider == null)
            Append(Unsafe.As<T, int>(ref value));
        else if (typeof(T) == typeof(long) && (object)format == null && provider == null)
            Append(Unsafe.As<T, long>(ref value));
        else if (typeof(T) == typeof(double))
            NumberFormatter.AppendReal(this, Unsafe.As<T, double>(ref value), TypeCode.Double, format, provider);
        else if (typeof(T) == typeof(char))
            Append(Unsafe.As<T, char>(ref value));
        else if (Intrinsics.IsEnum<T>())
            Append(Enum.Format(value, format));
        else if (value is IFormattable)
            Append(((IFormattable)value).ToString(format, provider));
        else if (value != null)
            Append(value.ToString());
    }

    // Pads the text from `start` on: on the left for a positive width, and on the right for a negative one.
    internal void Align(int start, int alignment)
    {
        int padding = (alignment < 0 ? -alignment : alignment) - (_length - start);
        if (padding <= 0)
            return;
        int place = alignment < 0 ? _length : start;
        OpenGap(place, padding);
        Runs.Fill(ref At(place), padding, ' ');
    }

    // By the time these are called, the handler has done the appending.
    public StringBuilder Append([InterpolatedStringHandlerArgument("")] ref AppendInterpolatedStringHandler handler) => this;
    public StringBuilder AppendLine([InterpolatedStringHandlerArgument("")] ref AppendInterpolatedStringHandler handler) =>
        AppendLine();

    public StringBuilder Append(IFormatProvider provider,
        [InterpolatedStringHandlerArgument("", "provider")] ref AppendInterpolatedStringHandler handler) => this;

    public StringBuilder AppendLine(IFormatProvider provider,
        [InterpolatedStringHandlerArgument("", "provider")] ref AppendInterpolatedStringHandler handler) => AppendLine();

    [InterpolatedStringHandler]
    public struct AppendInterpolatedStringHandler
    {
        private readonly StringBuilder _text;
        private readonly IFormatProvider _provider;

        public AppendInterpolatedStringHandler(int literalLength, int formattedCount, StringBuilder stringBuilder)
            : this(literalLength, formattedCount, stringBuilder, null) { }

        public AppendInterpolatedStringHandler(int literalLength, int formattedCount, StringBuilder stringBuilder,
            IFormatProvider provider)
        {
            _text = stringBuilder;
            _provider = provider;
        }

        public void AppendLiteral(string value) => _text.Append(value);
        public void AppendFormatted<T>(T value) => _text.AppendAligned(value, 0, null, _provider);
        public void AppendFormatted<T>(T value, string format) => _text.AppendAligned(value, 0, format, _provider);
        public void AppendFormatted<T>(T value, int alignment) => _text.AppendAligned(value, alignment, null, _provider);
        public void AppendFormatted<T>(T value, int alignment, string format) =>
            _text.AppendAligned(value, alignment, format, _provider);
        public void AppendFormatted(string value) => _text.AppendAligned(value, 0, null, _provider);
        public void AppendFormatted(string value, int alignment = 0, string format = null) =>
            _text.AppendAligned(value, alignment, format, _provider);
        public void AppendFormatted(object value, int alignment = 0, string format = null) =>
            _text.AppendAligned(value, alignment, format, _provider);
        public void AppendFormatted(ReadOnlySpan<char> value) => _text.Append(value);

        public void AppendFormatted(ReadOnlySpan<char> value, int alignment = 0, string format = null) =>
            _text.Append(value).Align(_text.Length - value.Length, alignment);
    }
}
