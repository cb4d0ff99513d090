using (var s = "a") { }
