// Breaks the rule: variables are not unmanaged pointers.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .locals init (int32* address)
        ldloc address
        conv.i4
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
