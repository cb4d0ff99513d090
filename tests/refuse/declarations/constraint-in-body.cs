class A { void M<T>() where T : class { M<int>(); } }
