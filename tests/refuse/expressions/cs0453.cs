F("a"); void F<T>(T a) where T : struct { }
