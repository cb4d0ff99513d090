int[] a = new int[1]; a[0, 1] = 1;
