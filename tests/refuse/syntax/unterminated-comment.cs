int x;
/* abc
