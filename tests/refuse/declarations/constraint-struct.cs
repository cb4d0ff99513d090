class B { Nullable<string> a; }
