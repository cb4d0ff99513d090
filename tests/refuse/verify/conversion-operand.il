// Breaks the rule: a conversion takes a number.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldstr "text"
        conv.i8
        conv.i4
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
