// Keeps the rule: a ref struct is not a static field.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .field static int32[] kept
    .method static void Main() {
        .entrypoint
        ldsfld int32[] Program::kept
        pop
        ldstr "loaded"
        call void [System.Console]System.Console::WriteLine(string)
        ret
    }
}
