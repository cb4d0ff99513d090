// Keeps the rule: a sealed class has no subclasses.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Closed extends [System.Runtime]System.Object {
    .method public specialname rtspecialname instance void .ctor() {
        ldarg.0
        call instance void [System.Runtime]System.Object::.ctor()
        ret
    }
}
.class Derived extends Closed {
}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        newobj instance void Closed::.ctor()
        call void [System.Console]System.Console::WriteLine(object)
        ret
    }
}
