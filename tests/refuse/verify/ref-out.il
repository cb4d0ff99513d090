// Breaks the rule: an `out` parameter is not returned.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static int32& Same([out] int32& given) {
        ldarg.0
        ret
    }
    .method static void Main() {
        .entrypoint
        .locals init (int32 n)
        ldloca n
        call int32& Program::Same(int32&)
        ldind.i4
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
