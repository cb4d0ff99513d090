Action act = Log;
[System.Diagnostics.Conditional("X")] static void Log() { }
