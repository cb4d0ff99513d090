int? count = 1;
Func<int> read = count.GetValueOrDefault;
