return;
enum Kind<T> { Only }
