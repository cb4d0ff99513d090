// Keeps the rule: a constructor is not called on a finished object.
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
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        newobj instance void Cell::.ctor()
        call void [System.Console]System.Console::WriteLine(object)
        ret
    }
}
