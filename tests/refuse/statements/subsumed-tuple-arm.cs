bool a = true; var y = (a, a) switch { (true, _) => 1, (false, _) => 2,
(_, true) => 3 };
