static void M() { }
lock (M) { }
