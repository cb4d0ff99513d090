// Keeps the rule: throw takes an object.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .try {
            newobj instance void [System.Runtime]System.Exception::.ctor()
            throw
        } catch [System.Runtime]System.Exception {
            pop
            ldstr "caught"
            call void [System.Console]System.Console::WriteLine(string)
            leave.s done
        }
      done:
        ret
    }
}
