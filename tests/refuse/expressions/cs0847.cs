int[] a = new int[2] { 1 };
