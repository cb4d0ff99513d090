// Keeps the rule: try blocks nest or lie apart.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
      first:
        nop
      second:
        nop
      third:
        ldstr "inside"
        call void [System.Console]System.Console::WriteLine(string)
        leave.s done
      inner:
        endfinally
      outer:
        endfinally
      done:
        ret
        .try second to inner finally handler inner to outer
        .try first to outer finally handler outer to done
    }
}
