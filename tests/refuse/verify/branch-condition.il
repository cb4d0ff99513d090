// Breaks the rule: a branch tests an integer or a reference.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldc.r8 1.0
        brfalse.s done
        ldstr "true"
        call void [System.Console]System.Console::WriteLine(string)
      done:
        ret
    }
}
