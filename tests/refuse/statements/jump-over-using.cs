goto a; using IDisposable d = null; a: ;
