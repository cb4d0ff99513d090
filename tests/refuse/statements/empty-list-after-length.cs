int[] items = [];
var size = items switch { { Length: 0 } => 1, [] => 2, _ => 0 };
