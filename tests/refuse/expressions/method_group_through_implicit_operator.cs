static void M() { }
W w = M;
class W { public static implicit operator W(Action a) => new(); }
