struct S { S? next; }
