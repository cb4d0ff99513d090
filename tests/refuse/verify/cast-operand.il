// Breaks the rule: a cast takes an object.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldc.i4.5
        unbox.any int32
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
