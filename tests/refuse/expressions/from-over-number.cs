var all = from x in new[] { 1 } from y in x select y;
