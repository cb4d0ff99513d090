// Keeps the rule: an instruction names a local that exists.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .locals init (int32 only)
        ldloc.0
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
