// A copy of an environment holds the cached closure of the original.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class public '<>c__DisplayClass0_0' extends [System.Runtime]System.Object {
    .field public class [System.Runtime]System.Action '<>9__0'
    .method public specialname rtspecialname instance void .ctor() {
        ldarg.0
        call instance void [System.Runtime]System.Object::.ctor()
        ret
    }
    .method public instance void Run() {
        ldstr "ran"
        call void [System.Console]System.Console::WriteLine(object)
        ret
    }
    .method public instance object Copy() {
        ldarg.0
        call instance object [System.Runtime]System.Object::MemberwiseClone()
        ret
    }
}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .locals init (class '<>c__DisplayClass0_0' first, class [System.Runtime]System.Action held)
        newobj instance void '<>c__DisplayClass0_0'::.ctor()
        stloc first
        ldloc first
        ldloc first
        ldftn instance void '<>c__DisplayClass0_0'::Run()
        newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
        dup
        stloc held
        stfld class [System.Runtime]System.Action '<>c__DisplayClass0_0'::'<>9__0'
        ldloc first
        call instance object '<>c__DisplayClass0_0'::Copy()
        castclass '<>c__DisplayClass0_0'
        ldloc held
        callvirt instance void [System.Runtime]System.Action::Invoke()
        ldfld class [System.Runtime]System.Action '<>c__DisplayClass0_0'::'<>9__0'
        callvirt instance void [System.Runtime]System.Action::Invoke()
        ret
    }
}
