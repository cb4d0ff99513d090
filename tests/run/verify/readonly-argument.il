// Keeps the rule: a readonly pointer is passed only to an `in` parameter.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Show([in] object& place) {
        ldarg.0
        ldind.ref
        ldnull
        ceq
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
    .method static void Main() {
        .entrypoint
        ldc.i4.1
        newarr string
        ldc.i4.0
        readonly.
        ldelema object
        call void Program::Show(object&)
        ret
    }
}
