do { } while (false)
int x;
