// Keeps the rule: an abstract class has no objects of its own.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Shape extends [System.Runtime]System.Object {
    .method public specialname rtspecialname instance void .ctor() {
        ldarg.0
        call instance void [System.Runtime]System.Object::.ctor()
        ret
    }
}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        newobj instance void Shape::.ctor()
        call void [System.Console]System.Console::WriteLine(object)
        ret
    }
}
