var n = new { A = null };
