// Breaks the rule: a try block is entered with an empty stack.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldstr "before"
        .try {
            leave.s done
        } finally {
            endfinally
        }
      done:
        ret
    }
}
