// The parsing interfaces, for the types whose own methods take strings.
using System;

namespace Hoist;

internal interface ITextParsable<T> : ISpanParsable<T> where T : ITextParsable<T>
{
    static T ISpanParsable<T>.Parse(ReadOnlySpan<char> s, IFormatProvider provider) => T.Parse(s.ToString(), provider);
    static bool ISpanParsable<T>.TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out T result) => T.TryParse(s.ToString(), provider, out result);
}
