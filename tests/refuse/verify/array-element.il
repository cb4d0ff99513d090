// Breaks the rule: an element is read as the array's element type.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldc.i4.1
        newarr int32
        ldc.i4.0
        ldelem.ref
        pop
        ldc.i4.0
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
