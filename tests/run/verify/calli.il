// Keeps the rule: a method is called through a delegate, not through its address.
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
        ldnull
        ldftn void Program::Hello()
        newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
        callvirt instance void [System.Runtime]System.Action::Invoke()
        ret
    }
}
