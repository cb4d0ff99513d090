// Keeps the rule: nothing is added to a managed pointer.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .locals init (int32 n)
        ldloca n
        ldind.i4
        ldc.i4.4
        add
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
