while (true) { try { } finally { break; } }
