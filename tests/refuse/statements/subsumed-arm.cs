int x = 1; var y = x switch { > 0 => 1,
> 5 => 2, _ => 3 };
