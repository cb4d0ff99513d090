// Breaks the rule: an instance method is called on an object of its class.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        newobj instance void [System.Runtime]System.Object::.ctor()
        callvirt instance int32 [System.Runtime]System.String::get_Length()
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
