// Breaks the rule: ret does not end a try block.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .try {
            ret
        } finally {
            ldstr "finally"
            call void [System.Console]System.Console::WriteLine(string)
            endfinally
        }
      done:
        ret
    }
}
