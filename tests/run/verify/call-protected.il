// Keeps the rule: a protected member of the library is used only on a subclass's own objects.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method public specialname rtspecialname instance void .ctor() {
        ldarg.0
        call instance void [System.Runtime]System.Object::.ctor()
        ret
    }
    .method static void Main() {
        .entrypoint
        newobj instance void Program::.ctor()
        call instance object [System.Runtime]System.Object::MemberwiseClone()
        call void [System.Console]System.Console::WriteLine(object)
        ret
    }
}
