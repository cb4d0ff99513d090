// What the text of dates and of durations has in common: format patterns, and a cursor over the input.
using System;
using System.Text;

namespace Hoist;

// Cuts a custom format into runs of one letter, and literal text.
internal struct TimePattern(string format)
{
    private int _next;

    internal char Letter;
    internal int Count;
    // Text that was quoted or escaped; otherwise null.
    internal string Literal;

    internal static FormatException Invalid() => new FormatException("Input string was not in a correct format.");

    internal bool MoveNext()
    {
        if (_next == format.Length)
            return false;
        Letter = format[_next++];
        Count = 1;
        Literal = null;
        if (Letter == '\'' || Letter == '"')
            Literal = ReadQuoted();
        else if (Letter == '\\')
            Literal = ReadOne().ToString();
        else if (Letter == '%' && (Letter = ReadOne()) == '%')
            throw Invalid();
        else
            ReadRun();
        return true;
    }

    private char ReadOne() => _next < format.Length ? format[_next++] : throw Invalid();

    private void ReadRun()
    {
        bool standsAlone = _next >= 2 && format[_next - 2] == '%';
        for (; !standsAlone && _next < format.Length && format[_next] == Letter; _next++)
            Count++;
    }

    private string ReadQuoted()
    {
        var text = new StringBuilder();
        while (_next < format.Length)
        {
            char c = format[_next++];
            if (c == Letter)
                return text.ToString();
            text.Append(c == '\\' ? ReadOne() : c);
        }
        throw new FormatException("Cannot find a matching quote character for the character '" + Letter.ToString() + "'.");
    }

    internal static string Digits(long value, int width) => value.ToString().PadLeft(width, '0');

    // For a run of f or F; F drops trailing zeros.
    internal readonly string Fraction(long ticks)
    {
        if (Count > 7)
            throw Invalid();
        string digits = Digits(Math.Abs(ticks % TimeSpan.TicksPerSecond), 7).Substring(0, Count);
        return Letter == 'F' ? digits.TrimEnd('0') : digits;
    }
}

internal struct TimeCursor(string text)
{
    internal int Position;

    internal readonly bool IsAtEnd => Position == text.Length;
    internal readonly char Next => IsAtEnd ? '\0' : text[Position];

    internal bool Accept(char c)
    {
        if (IsAtEnd || text[Position] != c)
            return false;
        Position++;
        return true;
    }

    // Ignores case.
    internal bool Accept(string word)
    {
        if (!Chars.StartsWith(text.AsSpan(Position), word, true))
            return false;
        Position += word.Length;
        return true;
    }

    internal void SkipSpaces()
    {
        while (char.IsWhiteSpace(Next))
            Position++;
    }

    // Returns how many digits there were; `most` is at most 9.
    internal int ReadNumber(int most, out int value)
    {
        int start = Position;
        for (value = 0; Position - start < most && char.IsAsciiDigit(Next); Position++)
            value = value * 10 + (Next - '0');
        return Position - start;
    }

    internal int ReadFraction(int most, out int ticks)
    {
        int count = ReadNumber(most, out ticks);
        for (int i = count; i < 7; i++)
            ticks *= 10;
        return count;
    }
}
