return;
struct Counter(int start) { Func<int> Reader() => () => start; }
