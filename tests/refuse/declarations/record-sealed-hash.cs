record R { public sealed override int GetHashCode() => 0; }
