// Keeps the rule: a filter ends with an int32.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .try {
            newobj instance void [System.Runtime]System.Exception::.ctor()
            throw
        } filter {
            pop
            ldc.i4.1
            endfilter
        } {
            pop
            ldstr "accepted"
            call void [System.Console]System.Console::WriteLine(string)
            leave.s done
        }
      done:
        ret
    }
}
