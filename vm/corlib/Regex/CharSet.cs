// What one character of a pattern may be: ranges, Unicode categories, and other sets added or taken away.
using System.Collections.Generic;

namespace System.Text.RegularExpressions;

internal sealed class CharSet
{
    // Two letters for each UnicodeCategory, in order.
    private const string CategoryNames = "LuLlLtLmLoMnMcMeNdNlNoZsZlZpCcCfCsCoPcPdPsPePiPfPoSmScSkSoCn";

    private readonly List<(char First, char Last)> _ranges = [];
    private readonly List<CharSet> _parts = [];
    private int _categories;

    // The answers for ASCII, as they are asked for: 0 not yet, 1 no, 2 yes.
    private byte[] _known;

    internal bool IsNegated, IgnoresCase;
    internal CharSet Excluded;

    internal static CharSet Of(char c) => new CharSet().Add(c, c);
    internal static CharSet Digits() => Category("Nd");
    internal static CharSet Spaces() => Category("Z").Add('\t', '\r').Add('\x85', '\x85');
    internal static CharSet Word() => Category("L").Add(Category("Mn")).Add(Digits()).Add(Category("Pc"));

    // Null if there is no category, or family of them, with that name.
    internal static CharSet Category(string name)
    {
        CharSet set = new CharSet();
        for (int i = 0; i < CategoryNames.Length && name.Length is 1 or 2; i += 2)
            set._categories |= CategoryNames.AsSpan(i).StartsWith(name) ? 1 << i / 2 : 0;
        return set._categories == 0 ? null : set;
    }

    internal CharSet Add(char first, char last)
    {
        _ranges.Add((first, last));
        return this;
    }

    internal CharSet Add(CharSet part)
    {
        _parts.Add(part);
        return this;
    }

    internal CharSet Negated(bool isNegated = true)
    {
        IsNegated = isNegated;
        return this;
    }

    internal bool Contains(char c)
    {
        if (c >= 0x80)
            return Decide(c);
        _known ??= new byte[0x80];
        if (_known[c] == 0)
            _known[c] = (byte)(Decide(c) ? 2 : 1);
        return _known[c] == 2;
    }

    private bool Decide(char c)
    {
        bool isListed = Lists(c) || (IgnoresCase && (Lists(char.ToUpper(c)) || Lists(char.ToLower(c))));
        return isListed != IsNegated && !(Excluded != null && Excluded.Decide(c));
    }

    private bool Lists(char c)
    {
        foreach ((char first, char last) in _ranges)
        {
            if (c >= first && c <= last)
                return true;
        }
        foreach (CharSet part in _parts)
        {
            if (part.Decide(c))
                return true;
        }
        return (_categories >> (int)char.GetUnicodeCategory(c) & 1) != 0;
    }
}
