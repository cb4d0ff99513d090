// Keeps the rule: a call's result may point to whatever its arguments do.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .field static int32 shared
    .method static int32& Same(int32& given) {
        ldarg.0
        ret
    }
    .method static int32& Get() {
        .locals init (int32 own)
        ldsflda int32 Program::shared
        call int32& Program::Same(int32&)
        ret
    }
    .method static void Main() {
        .entrypoint
        call int32& Program::Get()
        ldind.i4
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
