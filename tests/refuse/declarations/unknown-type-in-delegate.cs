class A { void M(Func<int, int, Missing> f) { } void M(Func<int, int> f) { } void N() => M(x => x); }
