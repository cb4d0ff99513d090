object x = 1; switch (x) { case int: break;
case 1: break; }
