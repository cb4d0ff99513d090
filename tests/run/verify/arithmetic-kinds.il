// Keeps the rule: arithmetic takes two numbers of one kind.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldc.i8 40
        ldc.i4.2
        conv.i8
        add
        conv.i4
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
