// Keeps the rule: a value of a type parameter is no object until it is boxed.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Show<T>(!!T item) {
        ldarg item
        box !!T
        call void [System.Console]System.Console::WriteLine(object)
        ret
    }
    .method static void Main() {
        .entrypoint
        ldc.i4.4
        call void Program::Show<int32>(!!0)
        ret
    }
}
