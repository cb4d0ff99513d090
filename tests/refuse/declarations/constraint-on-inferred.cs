class A { void M<T>(T x) where T : IDisposable { M(1); } }
