var all = from x in new[] { 1 } join y in new[] { "a" } on x equals y select y;
