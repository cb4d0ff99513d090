// Breaks the rule: an index is an int32 or a native int.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldc.i4.1
        newarr int32
        ldc.i8 0
        ldelem.i4
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
