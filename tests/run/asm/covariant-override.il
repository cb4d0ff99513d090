// ildasm names the overridden method without its signature, although the result types differ.
.class A {
    .method public instance void .ctor() { ldarg.0 call instance void object::.ctor() ret }
    .method public newslot virtual instance class A Self() { ldnull ret }
}
.class B extends A {
    .method public instance void .ctor() { ldarg.0 call instance void A::.ctor() ret }
    .method public newslot virtual instance class B Self() {
        .override A::Self
        ldarg.0
        ret
    }
    .method static void Main() {
        newobj instance void B::.ctor()
        callvirt instance class A A::Self()
        call void System.Console::WriteLine(object)
        ret
    }
}
