// Breaks the rule: box takes a value of the type that it names.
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
        ldc.i4.0
        box Pair
        call void [System.Console]System.Console::WriteLine(object)
        ret
    }
}
