// Keeps the rule: a shift's amount is an int32 or a native int.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldc.i4.1
        ldc.i8 4
        conv.i4
        shl
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
