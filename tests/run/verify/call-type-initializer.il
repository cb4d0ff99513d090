// Keeps the rule: only the VM calls a type initializer.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .field static int32 count
    .method static specialname rtspecialname void .cctor() {
        ldc.i4.2
        stsfld int32 Program::count
        ret
    }
    .method static void Main() {
        .entrypoint
        ldsfld int32 Program::count
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
