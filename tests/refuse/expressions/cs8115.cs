var x = throw null;
