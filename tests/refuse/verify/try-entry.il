// Breaks the rule: a try block is entered at its first instruction.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        br.s middle
      start:
        .try {
            nop
          middle:
            ldstr "inside"
            call void [System.Console]System.Console::WriteLine(string)
            leave.s done
        } finally {
            endfinally
        }
      done:
        ret
    }
}
