struct S { T t; }
struct T { S s; }
