// Breaks the rule: type arguments meet their constraints.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Show<class T>() {
        ldstr "shown"
        call void [System.Console]System.Console::WriteLine(string)
        ret
    }
    .method static void Main() {
        .entrypoint
        call void Program::Show<int32>()
        ret
    }
}
