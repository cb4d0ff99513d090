class Runner { ref static int Main() => throw null; }
