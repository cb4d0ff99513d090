// A base constructor may be called with callvirt, as F# does.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Cell extends [System.Runtime]System.Object {
    .field public int32 count
    .method public specialname rtspecialname instance void .ctor() {
        ldarg.0
        callvirt instance void [System.Runtime]System.Object::.ctor()
        ret
    }
}
.class Derived extends Cell {
    .method public specialname rtspecialname instance void .ctor() {
        ldarg.0
        callvirt instance void Cell::.ctor()
        ret
    }
}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        newobj instance void Derived::.ctor()
        call void [System.Console]System.Console::WriteLine(object)
        ret
    }
}
