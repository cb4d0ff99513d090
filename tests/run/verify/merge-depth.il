// Keeps the rule: paths meet with stacks of one depth.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldc.i4.1
        ldc.i4.0
        brtrue.s join
        pop
        ldc.i4.2
      join:
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
