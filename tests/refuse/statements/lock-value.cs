lock (1) { }
