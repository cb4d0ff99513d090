using (IDisposable s = null) { s = null; }
