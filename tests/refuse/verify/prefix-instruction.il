// Breaks the rule: a prefix goes only with its own instructions.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .field static int32 count
    .method static void Main() {
        .entrypoint
        volatile.
        ldc.i4.0
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
