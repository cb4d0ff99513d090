var c = 1e39f;
