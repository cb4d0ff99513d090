// The parsing interfaces, for the types whose own methods take strings.
using System;

namespace Hoist;

internal interface ITextParsable<T> : ISpanParsable<T> where T : ITextParsable<T>
{
    static T ISpanParsable<T>.Parse(ReadOnlySpan<char> s, IFormatProvider provider) => ParseText<T>(s.ToString(), provider);
    static bool ISpanParsable<T>.TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out T result) => TryParseText(s.ToString(), provider, out result);

    // On T itself, a string would go to the overloads for spans again.
    private static TText ParseText<TText>(string s, IFormatProvider provider) where TText : IParsable<TText> => TText.Parse(s, provider);
    private static bool TryParseText<TText>(string s, IFormatProvider provider, out TText result) where TText : IParsable<TText> =>
        TText.TryParse(s, provider, out result);
}
