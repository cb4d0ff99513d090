switch (1) {
int x;
case 1: break; }
