int[] a = new int[1]; var n = a.Length();
