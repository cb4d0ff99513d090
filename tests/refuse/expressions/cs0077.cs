object o = 1; var y = o as int;
