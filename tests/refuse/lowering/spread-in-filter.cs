int[] items = { 1 };
try { }
catch when (((long[])[.. items]).Length == 1) { }
