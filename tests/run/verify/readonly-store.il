// Keeps the rule: nothing is stored through the pointer of readonly. ldelema.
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
        ldelema object
        ldstr "stored"
        stind.ref
        ldc.i4.0
        readonly.
        ldelema object
        ldind.ref
        call void [System.Console]System.Console::WriteLine(object)
        ret
    }
}
