// Keeps the rule: a span over stack memory is not returned.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static valuetype [System.Runtime]System.Span`1<int32> Make() {
        ldc.i4.2
        newarr int32
        newobj instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(!0[])
        ret
    }
    .method static void Main() {
        .entrypoint
        .locals init (valuetype [System.Runtime]System.Span`1<int32> made)
        call valuetype [System.Runtime]System.Span`1<int32> Program::Make()
        stloc made
        ldloca made
        call instance int32 valuetype [System.Runtime]System.Span`1<int32>::get_Length()
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
