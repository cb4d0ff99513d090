// Breaks the rule: a managed pointer has no address.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .locals init (int32 n, int32& place)
        ldloca n
        stloc place
        ldloca place
        ldind.i4
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
