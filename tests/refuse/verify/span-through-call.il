// Breaks the rule: a callee may store one of its arguments in another.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Assign(valuetype [System.Runtime]System.Span`1<int32>& target, valuetype [System.Runtime]System.Span`1<int32> source) {
        ldarg target
        ldarg source
        stobj valuetype [System.Runtime]System.Span`1<int32>
        ret
    }
    .method static valuetype [System.Runtime]System.Span`1<int32> Make() {
        .locals init (valuetype [System.Runtime]System.Span`1<int32> source, valuetype [System.Runtime]System.Span`1<int32> target)
        ldc.i4.8
        conv.u
        localloc
        ldc.i4.2
        newobj instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(void*, int32)
        stloc source
        ldloca target
        ldloc source
        call void Program::Assign(valuetype [System.Runtime]System.Span`1<int32>&, valuetype [System.Runtime]System.Span`1<int32>)
        ldloc target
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
