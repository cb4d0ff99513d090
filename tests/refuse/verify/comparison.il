// Breaks the rule: references are compared for equality, not for order.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldstr "a"
        ldnull
        clt
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
