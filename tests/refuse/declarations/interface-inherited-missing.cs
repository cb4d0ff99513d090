class A : IEnumerable<int> { public IEnumerator<int> GetEnumerator() => null; }
