// Keeps the rule: the result has the method's result type.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static string Name() {
        ldstr "name"
        ret
    }
    .method static void Main() {
        .entrypoint
        call string Program::Name()
        call void [System.Console]System.Console::WriteLine(string)
        ret
    }
}
