struct S<T> { S<S<T>> s; }
