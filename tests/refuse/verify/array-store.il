// Breaks the rule: an element takes only values of its kind.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldc.i4.1
        newarr object
        dup
        ldc.i4.0
        ldc.i4.5
        stelem.ref
        ldc.i4.0
        ldelem.ref
        call void [System.Console]System.Console::WriteLine(object)
        ret
    }
}
