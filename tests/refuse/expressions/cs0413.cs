class C { static T F<T>(object a) => a as T; static void Main() { } }
