// Breaks the rule: a ref struct is a type argument only where that is allowed.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Show<T>() {
        ldstr "shown"
        call void [System.Console]System.Console::WriteLine(string)
        ret
    }
    .method static void Main() {
        .entrypoint
        call void Program::Show<valuetype [System.Runtime]System.Span`1<int32>>()
        ret
    }
}
