// Breaks the rule: only a constructor sets an initonly field.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .field static initonly int32 limit
    .method static void Reset() {
        ldc.i4.7
        stsfld int32 Program::limit
        ret
    }
    .method static void Main() {
        .entrypoint
        ldsfld int32 Program::limit
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
