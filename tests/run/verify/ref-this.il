// Keeps the rule: a struct returns a pointer into itself only under UnscopedRef.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class sealed Pair extends [System.Runtime]System.ValueType {
    .field public int32 left
    .method public instance int32& Left() {
        .custom instance void [System.Runtime]System.Diagnostics.CodeAnalysis.UnscopedRefAttribute::.ctor() = (01 00 00 00)
        ldarg.0
        ldflda int32 Pair::left
        ret
    }
}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .locals init (valuetype Pair pair)
        ldloca pair
        call instance int32& Pair::Left()
        ldind.i4
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
