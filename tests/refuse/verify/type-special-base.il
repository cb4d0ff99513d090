// Breaks the rule: only the VM makes kinds of arrays.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class abstract Special extends [System.Runtime]System.Array {
}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldstr "loaded"
        call void [System.Console]System.Console::WriteLine(string)
        ret
    }
}
