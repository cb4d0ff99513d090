delegate void D(int a, int a);
