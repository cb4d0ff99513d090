// Keeps the rule: after paths meet, an object has only the types that it has on all of them.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class interface abstract INamed {
    .method public abstract virtual instance string Name() { }
}
.class Cat extends [System.Runtime]System.Object implements INamed {
    .method public specialname rtspecialname instance void .ctor() {
        ldarg.0
        call instance void [System.Runtime]System.Object::.ctor()
        ret
    }
    .method public virtual instance string Name() {
        ldstr "cat"
        ret
    }
}
.class Dog extends [System.Runtime]System.Object implements INamed {
    .method public specialname rtspecialname instance void .ctor() {
        ldarg.0
        call instance void [System.Runtime]System.Object::.ctor()
        ret
    }
    .method public virtual instance string Name() {
        ldstr "dog"
        ret
    }
}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldc.i4.1
        brtrue.s dog
        newobj instance void Cat::.ctor()
        br.s join
      dog:
        newobj instance void Dog::.ctor()
      join:
        callvirt instance string INamed::Name()
        call void [System.Console]System.Console::WriteLine(string)
        ret
    }
}
