class C { static T F<T>() => null; static void Main() { } }
