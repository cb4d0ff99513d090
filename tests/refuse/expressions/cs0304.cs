class C { static T F<T>() => new T(); static void Main() { } }
