// Breaks the rule: a try block is left only by leave.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .try {
            br.s done
        } finally {
            ldstr "finally"
            call void [System.Console]System.Console::WriteLine(string)
            endfinally
        }
      done:
        ret
    }
}
