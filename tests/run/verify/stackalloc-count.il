// Keeps the rule: a counted span has the length that was allocated.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .locals init (valuetype [System.Runtime]System.Span`1<int32> made, int32 count, int32 other)
        ldc.i4.3
        stloc count
        ldloc count
        conv.u
        ldc.i4.4
        mul.ovf.un
        localloc
        ldloc count
        newobj instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(void*, int32)
        stloc made
        ldloca made
        call instance int32 valuetype [System.Runtime]System.Span`1<int32>::get_Length()
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
