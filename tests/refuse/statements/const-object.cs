const object x = "a";
