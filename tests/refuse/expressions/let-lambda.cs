var all = from x in new[] { 1 } let f = () => x select f;
