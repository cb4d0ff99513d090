var n = default + 1;
