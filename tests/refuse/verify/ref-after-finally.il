// Breaks the rule: what a finally handler stores in a local counts after it.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .field static int32 shared
    .method static int32& Get() {
        .locals init (int32 own, int32& chosen)
        .try {
            leave.s done
        } finally {
            ldloca own
            stloc chosen
            endfinally
        }
      done:
        ldloc chosen
        ret
    }
    .method static void Main() {
        .entrypoint
        call int32& Program::Get()
        ldind.i4
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
