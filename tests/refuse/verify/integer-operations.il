// Breaks the rule: bitwise operations take integers.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldc.r8 6.0
        ldc.r8 3.0
        and
        conv.i4
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
