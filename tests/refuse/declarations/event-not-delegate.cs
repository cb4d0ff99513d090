class A { event int E; }
