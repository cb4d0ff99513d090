// Breaks the rule: a store through a pointer suits the variable.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .locals init (string text)
        ldloca text
        newobj instance void [System.Runtime]System.Object::.ctor()
        stind.ref
        ldloc text
        call void [System.Console]System.Console::WriteLine(string)
        ret
    }
}
