// Splitting spans without allocating.
using Hoist;

namespace System
{
    public static partial class MemoryExtensions
    {
        public static SpanSplitEnumerator<T> Split<T>(this ReadOnlySpan<T> source, T separator) where T : IEquatable<T> =>
            new SpanSplitEnumerator<T>(source, separator);

        public static Text.SpanLineEnumerator EnumerateLines(this ReadOnlySpan<char> span) => new Text.SpanLineEnumerator(span);

        public ref struct SpanSplitEnumerator<T> where T : IEquatable<T>
        {
            private readonly ReadOnlySpan<T> _source;
            private readonly T _separator;
            private int _start, _end = -1;

            internal SpanSplitEnumerator(ReadOnlySpan<T> source, T separator)
            {
                _source = source;
                _separator = separator;
            }

            public Range Current => _start.._end;

            public SpanSplitEnumerator<T> GetEnumerator() => this;

            public bool MoveNext()
            {
                if (_end == _source.Length)
                    return false;
                _start = _end + 1;
                int length = _source.Slice(_start).IndexOf(_separator);
                _end = length < 0 ? _source.Length : _start + length;
                return true;
            }
        }
    }
}

namespace System.Text
{
    [DefinedIn("System.Memory")]
    public ref struct SpanLineEnumerator
    {
        private ReadOnlySpan<char> _rest, _line;
        private bool _hasMore;

        internal SpanLineEnumerator(ReadOnlySpan<char> text)
        {
            _rest = text;
            _hasMore = true;
        }

        public ReadOnlySpan<char> Current => _line;

        public SpanLineEnumerator GetEnumerator() => this;

        public bool MoveNext()
        {
            if (!_hasMore)
                return false;
            int end = _rest.IndexOfAny(Chars.LineEndings);
            _hasMore = end >= 0;
            _line = _hasMore ? _rest.Slice(0, end) : _rest;
            _rest = _hasMore ? _rest.Slice(_rest.Slice(end).StartsWith("\r\n") ? end + 2 : end + 1) : default;
            return true;
        }
    }
}
