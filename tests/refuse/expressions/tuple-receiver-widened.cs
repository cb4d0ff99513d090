(1, 2).Show();
static class Extensions { public static void Show(this (long, int) pair) { } }
