// Breaks the rule: only the result is on the stack at ret.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static int32 One() {
        ldc.i4.0
        ldc.i4.1
        ret
    }
    .method static void Main() {
        .entrypoint
        call int32 Program::One()
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
