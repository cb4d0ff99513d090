// Breaks the rule: a delegate's target suits its method.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static int32 Measure(string text) {
        ldarg.0
        callvirt instance int32 [System.Runtime]System.String::get_Length()
        ret
    }
    .method static void Main() {
        .entrypoint
        newobj instance void [System.Runtime]System.Object::.ctor()
        ldftn int32 Program::Measure(string)
        newobj instance void class [System.Runtime]System.Func`1<int32>::.ctor(object, native int)
        callvirt instance !0 class [System.Runtime]System.Func`1<int32>::Invoke()
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
