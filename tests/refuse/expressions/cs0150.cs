int n = 1; int[] a = new int[n] { 1 };
