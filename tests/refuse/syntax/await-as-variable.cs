int await = 1;
