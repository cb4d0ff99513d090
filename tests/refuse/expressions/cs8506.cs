var x = 1 switch { 1 => 1, _ => "a" };
