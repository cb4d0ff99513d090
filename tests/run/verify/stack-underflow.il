// Keeps the rule: an instruction needs its operands on the stack.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldc.i4.1
        ldc.i4.2
        add
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
