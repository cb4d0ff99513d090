// A number as decimal digits: what formatting starts from, and what parsing ends with.
using System;

namespace Hoist;

// The value is 0.DIGITS times ten to the power Point. Zero has no digits.
internal ref struct Digits
{
    internal const int IntegerCapacity = 32, RealCapacity = 800;

    internal Span<byte> Text;
    internal int Count, Point;
    internal bool IsNegative;
    // Floating point has a negative zero.
    internal bool IsReal;

    internal Digits(Span<byte> text) => Text = text;

    // Zeros go on without end in both directions.
    internal readonly char this[int index] => (uint)index < (uint)Count ? (char)Text[index] : '0';

    // After a native has written the text.
    internal void SetPoint(int point)
    {
        Point = point;
        Count = 0;
        while (Text[Count] != 0)
            Count++;
    }

    internal void Shift(int places)
    {
        if (Count > 0)
            Point += places;
    }

    // Keeps that many digits, and no trailing zeros. A half goes away from zero.
    internal void Round(int kept)
    {
        bool roundsUp = this[kept] >= '5';
        Count = Math.Max(Math.Min(Count, kept), 0);
        while (Count > 0 && Text[Count - 1] == (roundsUp ? '9' : '0'))
            Count--;
        if (roundsUp && Count > 0)
        {
            Text[Count - 1]++;
        }
        else if (roundsUp)
        {
            Text[Count++] = (byte)'1';
            Point++;
        }
        else if (Count == 0)
        {
            Point = 0;
            IsNegative &= IsReal;
        }
    }
}
