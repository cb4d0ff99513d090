// Breaks the rule: a scoped parameter is not returned.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static int32& Same(int32& given) {
        .param [1]
        .custom instance void [System.Runtime]System.Runtime.CompilerServices.ScopedRefAttribute::.ctor() = (01 00 00 00)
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
