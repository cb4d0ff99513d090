// Breaks the rule: an initializer stores within the stack memory.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .locals init (valuetype [System.Runtime]System.Span`1<int32> made)
        ldc.i4.8
        conv.u
        localloc
        dup
        ldc.i4.6
        add
        ldc.i4.7
        stind.i4
        ldc.i4.2
        newobj instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(void*, int32)
        stloc made
        ldloca made
        ldc.i4.1
        call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
        ldind.i4
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
