int x;
#define X
