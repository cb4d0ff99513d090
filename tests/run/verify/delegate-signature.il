// Keeps the rule: a delegate's method has its signature, or one that varies safely.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static string Make() {
        ldstr "made"
        ret
    }
    .method static void Main() {
        .entrypoint
        ldnull
        ldftn string Program::Make()
        newobj instance void class [System.Runtime]System.Func`1<object>::.ctor(object, native int)
        callvirt instance !0 class [System.Runtime]System.Func`1<object>::Invoke()
        call void [System.Console]System.Console::WriteLine(object)
        ret
    }
}
