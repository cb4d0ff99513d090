var n = new Exception(1, 2, 3, 4);
