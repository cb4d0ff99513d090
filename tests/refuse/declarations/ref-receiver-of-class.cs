return;
static class Texts { extension(ref string s) { public int Size => 1; } }
