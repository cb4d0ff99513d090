// Breaks the rule: stack memory holds no references.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldc.i4.8
        conv.u
        localloc
        ldc.i4.1
        newobj instance void valuetype [System.Runtime]System.Span`1<string>::.ctor(void*, int32)
        pop
        ldstr "made"
        call void [System.Console]System.Console::WriteLine(string)
        ret
    }
}
