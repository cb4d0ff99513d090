decimal price = 1;
var band = price switch { > 0 => 1, > 5 => 2, _ => 0 };
