// Keeps the rule: ldlen takes an array.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldc.i4.3
        newarr int32
        ldlen
        conv.i4
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
