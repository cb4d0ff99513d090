class A { Console c; }
