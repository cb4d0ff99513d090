try { }
catch { try { } finally { throw; } }
