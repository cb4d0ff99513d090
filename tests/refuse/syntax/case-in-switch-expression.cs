var y = 1 switch { case 1 => 1 };
