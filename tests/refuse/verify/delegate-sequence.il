// Breaks the rule: a delegate's method comes straight from ldftn.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Hello() {
        ldstr "hello"
        call void [System.Console]System.Console::WriteLine(string)
        ret
    }
    .method static void Main() {
        .entrypoint
        .locals init (native int address)
        ldnull
        ldftn void Program::Hello()
        stloc address
        ldloc address
        newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
        callvirt instance void [System.Runtime]System.Action::Invoke()
        ret
    }
}
