var a = new object;
