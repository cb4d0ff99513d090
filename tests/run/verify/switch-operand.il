// Keeps the rule: a switch takes an int32.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldc.i8 1
        conv.i4
        switch (done, one)
        br.s done
      one:
        ldstr "one"
        call void [System.Console]System.Console::WriteLine(string)
      done:
        ret
    }
}
