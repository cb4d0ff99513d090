// Keeps the rule: ldvirtftn looks in the object that becomes the target.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldstr "target"
        dup
        ldvirtftn instance string [System.Runtime]System.Object::ToString()
        newobj instance void class [System.Runtime]System.Func`1<string>::.ctor(object, native int)
        callvirt instance !0 class [System.Runtime]System.Func`1<string>::Invoke()
        call void [System.Console]System.Console::WriteLine(string)
        ret
    }
}
