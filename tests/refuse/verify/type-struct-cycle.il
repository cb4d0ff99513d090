// Breaks the rule: no struct contains itself.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class sealed Node extends [System.Runtime]System.ValueType {
    .field public valuetype Node next
}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        sizeof Node
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
