class A { const object X = "s"; }
