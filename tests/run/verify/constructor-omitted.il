// Keeps the rule: a constructor does not return before its base class is constructed.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Cell extends [System.Runtime]System.Object {
    .field public int32 count
    .method public specialname rtspecialname instance void .ctor() {
        ldarg.0
        call instance void [System.Runtime]System.Object::.ctor()
        ret
    }
}
.class Derived extends Cell {
    .method public specialname rtspecialname instance void .ctor() {
        ldarg.0
        call instance void Cell::.ctor()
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
