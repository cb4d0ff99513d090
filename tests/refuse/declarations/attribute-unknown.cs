[Nothing] class A { }
