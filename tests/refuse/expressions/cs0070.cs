class E { public event Action A; } class C { static void Main() { new E().A(); } }
