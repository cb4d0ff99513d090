// Breaks the rule: a managed pointer does not become a number.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .locals init (int32 n)
        ldloca n
        conv.u
        conv.i4
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
