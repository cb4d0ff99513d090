struct S { protected int x; }
