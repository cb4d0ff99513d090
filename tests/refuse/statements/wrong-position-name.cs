var b = new P(1, 2) is (Y: 1, X: 2); record P(int X, int Y);
