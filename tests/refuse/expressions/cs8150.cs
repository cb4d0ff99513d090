ref int F(int[] a) => a[0];
