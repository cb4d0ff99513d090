// Keeps the rule: a class has no field that is a ref struct.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Holder extends [System.Runtime]System.Object {
    .field public int32[] items
}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldstr "loaded"
        call void [System.Console]System.Console::WriteLine(string)
        ret
    }
}
