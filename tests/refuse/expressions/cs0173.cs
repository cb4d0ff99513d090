var x = true ? 1 : "a";
