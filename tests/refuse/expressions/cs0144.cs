var n = new IDisposable();
