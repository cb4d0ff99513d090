// Breaks the rule: the library's initonly references are not written through a pointer.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldsflda string [System.Runtime]System.String::Empty
        ldc.i4 120
        ldc.i4.5
        newobj instance void [System.Runtime]System.String::.ctor(char, int32)
        stind.ref
        ret
    }
}
