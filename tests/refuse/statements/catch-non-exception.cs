try { } catch (string) { }
