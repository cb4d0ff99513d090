// Breaks the rule: cpblk does not copy between variables.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .locals init (int32 source, int32 target)
        ldloca target
        ldloca source
        ldc.i4.4
        cpblk
        ldloc target
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
