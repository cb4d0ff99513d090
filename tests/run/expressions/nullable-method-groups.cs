int? three = 3;
Func<string> show = three.ToString;
Func<object, bool> equals = three.Equals;
Console.WriteLine($"{show()} {equals(3)} {Hash<long>(7)()}");

static Func<int> Hash<T>(T? value) where T : struct => value.GetHashCode;
