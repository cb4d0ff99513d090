// Keeps the rule: a finally handler ends with endfinally.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .try {
            leave.s done
        } finally {
            ldstr "finally"
            call void [System.Console]System.Console::WriteLine(string)
            endfinally
        }
      done:
        ret
    }
}
