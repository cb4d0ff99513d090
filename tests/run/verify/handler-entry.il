// Keeps the rule: only an exception enters a handler.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .try {
            leave.s done
        } finally {
          inside:
            ldstr "finally"
            call void [System.Console]System.Console::WriteLine(string)
            endfinally
        }
      done:
        ret
    }
}
