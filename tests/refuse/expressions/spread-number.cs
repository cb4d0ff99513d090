int[] items = [.. 5];
