// Breaks the rule: a reference does not share its bytes with another field.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class explicit sealed Union extends [System.Runtime]System.ValueType {
    .field [0] public int64 bits
    .field [0] public string other
}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        sizeof Union
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
