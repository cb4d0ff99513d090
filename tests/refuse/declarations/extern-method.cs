class A { static extern int getpid(); }
