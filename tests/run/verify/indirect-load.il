// Keeps the rule: a load through a pointer has the size and kind of the variable.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .locals init (uint32 n)
        ldloca n
        ldind.i4
        conv.i4
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
