// Writes numbers in custom formats, such as "#,##0.00;(0);nil".
using System;
using System.Globalization;
using System.Text;

namespace Hoist;

// What the placeholders of one section ask for.
internal struct NumberPicture
{
    private const char PerMille = '\u2030';

    private int _start, _end;
    private int _wholePlaces, _fractionPlaces;
    // Those from the first '0' to the point, and from the point to the last '0'.
    private int _wholeZeros, _fractionZeros;
    private int _scale;
    private bool _isGrouped, _isScientific;

    // Steps over a character, an escape, a quotation or an exponent.
    private static int Next(string format, int at)
    {
        char c = format[at];
        if (c == '\\')
            return Math.Min(at + 2, format.Length);
        if (c is '\'' or '"')
        {
            int close = format.IndexOf(c, at + 1);
            return close < 0 ? format.Length : close + 1;
        }
        if (c is not ('E' or 'e'))
            return at + 1;
        int zeros = at + 1 < format.Length && format[at + 1] is '+' or '-' ? at + 2 : at + 1, end = zeros;
        while (end < format.Length && format[end] == '0')
            end++;
        return end > zeros ? end : at + 1;
    }

    // The first section stands in for one that is missing or empty.
    private static int StartOfSection(string format, int section)
    {
        int at = 0;
        for (; section > 0 && at < format.Length; at = Next(format, at))
        {
            if (format[at] == ';')
                section--;
        }
        return at == format.Length || format[at] == ';' ? 0 : at;
    }

    private NumberPicture(string format, int section)
    {
        int places = 0, point = -1, firstZero = int.MaxValue, pastLastZero = 0, commas = 0, commaPlace = -1;
        for (_end = _start = StartOfSection(format, section); _end < format.Length && format[_end] != ';'; _end = Next(format, _end))
        {
            switch (format[_end])
            {
                case '0':
                    firstZero = Math.Min(firstZero, places);
                    pastLastZero = ++places;
                    break;
                case '#': places++; break;
                case '.' when point < 0: point = places; break;
                case '%': _scale += 2; break;
                case PerMille: _scale += 3; break;
                case 'E' or 'e': _isScientific |= Next(format, _end) > _end + 1; break;
                case ',' when places > 0 && point < 0:
                    _isGrouped |= commas > 0 && commaPlace != places;
                    commas = commaPlace == places ? commas + 1 : 1;
                    commaPlace = places;
                    break;
            }
        }
        _wholePlaces = point < 0 ? places : point;
        _fractionPlaces = places - _wholePlaces;
        _wholeZeros = Math.Max(_wholePlaces - firstZero, 0);
        _fractionZeros = Math.Max(pastLastZero - _wholePlaces, 0);
        // Commas just before the point each divide by a thousand.
        if (commaPlace == _wholePlaces)
            _scale -= 3 * commas;
        else
            _isGrouped |= commas > 0;
    }

    internal static void Append(StringBuilder text, ref Digits digits, string format, NumberFormatInfo info)
    {
        var picture = new NumberPicture(format, digits.Count == 0 ? 2 : digits.IsNegative ? 1 : 0);
        digits.Shift(picture._scale);
        digits.Round(picture._fractionPlaces + (picture._isScientific ? picture._wholePlaces : digits.Point));
        if (digits.Count == 0)
            picture = new NumberPicture(format, 2);

        int start = text.Length;
        picture.Write(text, ref digits, format, info);
        if (digits.IsNegative && picture._start == 0 && (text.Length > start || digits.Point != 0))
            text.Insert(start, info.NegativeSign);
    }

    // `place` counts down to 1 for the units.
    private readonly void WriteWhole(StringBuilder text, char digit, int place, NumberFormatInfo info)
    {
        text.Append(digit);
        if (_isGrouped && NumberFormatter.EndsGroup(place - 1, info.GroupSizes))
            text.Append(info.NumberGroupSeparator);
    }

    private readonly void Write(StringBuilder text, ref Digits digits, string format, NumberFormatInfo info)
    {
        int point = _isScientific ? _wholePlaces : digits.Point;
        int shownWhole = Math.Max(point, _wholeZeros), shownFraction = Math.Max(digits.Count - point, _fractionZeros);
        int place = _wholePlaces, overflow = shownWhole;
        bool needsPoint = shownFraction > 0 && _fractionPlaces > 0, needsExponent = _isScientific;
        for (int at = _start, next; at < _end; at = next)
        {
            next = Next(format, at);
            char c = format[at];
            // Digits that have no placeholder go before the first one.
            for (; c is '0' or '#' or '.' && overflow > _wholePlaces; overflow--)
                WriteWhole(text, digits[point - overflow], overflow, info);
            switch (c)
            {
                case '0' or '#':
                    if (place > 0 ? place <= shownWhole : -place < shownFraction)
                        WriteWhole(text, digits[point - place], place, info);
                    place--;
                    break;
                case '.':
                    text.Append(needsPoint ? info.NumberDecimalSeparator : null);
                    needsPoint = false;
                    break;
                case ',': break;
                case '%': text.Append(info.PercentSymbol); break;
                case PerMille: text.Append(info.PerMilleSymbol); break;
                case '\\': text.Append(format, at + 1, next - at - 1); break;
                case '\'' or '"':
                    text.Append(format, at + 1, next - at - (next > at + 1 && format[next - 1] == c ? 2 : 1));
                    break;
                case 'E' or 'e' when needsExponent && next > at + 1:
                    int zeros = next - at - (format[at + 1] == '0' ? 1 : 2);
                    NumberFormatter.AppendExponent(text, c, digits.Count == 0
                        ? 0 : digits.Point - point, Math.Min(zeros, 10), format[at + 1] == '+', info);
                    needsExponent = false;
                    break;
                default: text.Append(format, at, next - at); break;
            }
        }
    }
}
