var makers = new[] { 1 }.Select(i => () => i);
