// Keeps the rule: a delegate's method keeps the promises of Invoke.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class sealed Picker extends [System.Runtime]System.MulticastDelegate {
    .method public specialname rtspecialname instance void .ctor(object target, native int address) runtime managed { }
    .method public virtual instance int32& Invoke(int32& given) runtime managed { }
}
.class Program extends [System.Runtime]System.Object {
    .method static int32& Same(int32& given) {
        ldarg.0
        ret
    }
    .method static void Main() {
        .entrypoint
        .locals init (int32 n)
        ldnull
        ldftn int32& Program::Same(int32&)
        newobj instance void Picker::.ctor(object, native int)
        ldloca n
        callvirt instance int32& Picker::Invoke(int32&)
        ldind.i4
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
