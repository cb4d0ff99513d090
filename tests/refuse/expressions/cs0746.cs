var n = new { 1 };
