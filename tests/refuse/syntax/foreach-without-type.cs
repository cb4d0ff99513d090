foreach (x in new int[0]) { }
