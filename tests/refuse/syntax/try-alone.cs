try { }
int x;
