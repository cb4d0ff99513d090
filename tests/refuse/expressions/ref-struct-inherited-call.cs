Span<int> span = default;
var type = span.GetType();
