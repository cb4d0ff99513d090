// Keeps the rule: what a later pass of a loop leaves on the stack counts too.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .locals init (int32 pass)
        ldstr "first"
      again:
        callvirt instance int32 [System.Runtime]System.String::get_Length()
        call void [System.Console]System.Console::WriteLine(int32)
        ldstr "second pass"
        ldloc pass
        ldc.i4.1
        stloc pass
        brfalse.s again
        pop
        ret
    }
}
