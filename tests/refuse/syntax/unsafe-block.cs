int x = 1;
unsafe { int* p = &x; }
