// Two constructors with one signature and no end comments are told apart by the base that they call.
.class Cat extends Animal {
    .method public instance void .ctor() {}
}
.class Animal {
    .method public instance void .ctor() {}
}
.method public instance void .ctor() {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldstr "animal"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
}
.method public instance void .ctor() {
    ldarg.0
    call instance void Animal::.ctor()
    ldstr "cat"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
}
.method static void Main() {
    newobj instance void Cat::.ctor()
    pop
    ret
}
