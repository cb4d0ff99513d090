int[] a = new int[1]; a.Length = 2;
