// Keeps the rule: a pointer to a local is not returned, even through another local.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static int32& Choose(int32& given) {
        .locals init (int32 own, int32& chosen)
        ldarg given
        stloc chosen
        ldloc chosen
        ret
    }
    .method static void Main() {
        .entrypoint
        .locals init (int32 n)
        ldloca n
        call int32& Program::Choose(int32&)
        ldind.i4
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
