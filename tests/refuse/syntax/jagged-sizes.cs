var a = new int[2][3];
