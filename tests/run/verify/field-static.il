// Keeps the rule: ldsfld reads only static fields.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .field static int32 count
    .method static void Main() {
        .entrypoint
        ldsfld int32 Program::count
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
