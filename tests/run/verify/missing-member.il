// What the library lacks throws only when it is reached, and does not stop the program loading.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Missing {}
.class Program extends [System.Runtime]System.Object {
    .field static class [System.Runtime]System.NoSuchClass unused
    .method static void CallMissing() noinlining {
        ldstr "text"
        callvirt instance int32 [System.Runtime]System.String::NoSuchMethod()
        pop
        ret
    }
    .method static void Main() {
        .entrypoint
        .try {
            call void Program::CallMissing()
            leave.s done
        } catch [System.Runtime]System.MissingMethodException {
            pop
            ldstr "missing"
            call void [System.Console]System.Console::WriteLine(string)
            leave.s done
        }
      done:
        ret
    }
}
