// Breaks the rule: a struct's field is set through a pointer to the struct.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class sealed Pair extends [System.Runtime]System.ValueType {
    .field public int32 left
}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .locals init (valuetype Pair pair)
        ldloc pair
        ldc.i4.3
        stfld int32 Pair::left
        ldloc pair
        ldfld int32 Pair::left
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
