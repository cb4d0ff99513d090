// Breaks the rule: paths meet with values of one kind.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldc.i4.0
        brtrue.s other
        ldc.i4.1
        br.s join
      other:
        ldstr "two"
      join:
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
