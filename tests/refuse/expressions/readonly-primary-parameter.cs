return;
readonly struct Counter(int count) { void Step() => count++; }
