Func<int> a = async () => 1;
