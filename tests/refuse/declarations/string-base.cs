class A : string { }
