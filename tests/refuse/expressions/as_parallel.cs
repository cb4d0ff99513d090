int[] numbers = [1];
numbers.AsParallel();
