"a".Foo(); static class E { public static void Foo(this int x) { } }
