// A field with the name of a delegate cache keeps its closure if the code counts on that.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class public '<>c__DisplayClass0_0' extends [System.Runtime]System.Object {
    .field public class [System.Runtime]System.Action '<>9__1'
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
        .locals init (class '<>c__DisplayClass0_0' a, class '<>c__DisplayClass0_0' b, class [System.Runtime]System.Action held)
        newobj instance void '<>c__DisplayClass0_0'::.ctor()
        stloc a
        newobj instance void '<>c__DisplayClass0_0'::.ctor()
        stloc b
        ldloc a
        ldloc a
        ldftn instance void '<>c__DisplayClass0_0'::Run()
        newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
        dup
        stloc held
        stfld class [System.Runtime]System.Action '<>c__DisplayClass0_0'::'<>9__0'
        ldloc a
        ldloc held
        stfld class [System.Runtime]System.Action '<>c__DisplayClass0_0'::'<>9__1'
        ldloc b
        ldloc held
        stfld class [System.Runtime]System.Action '<>c__DisplayClass0_0'::'<>9__0'
        ldloc a
        ldloc a
        ldftn instance void '<>c__DisplayClass0_0'::Run()
        newobj instance void [System.Runtime]System.Action::.ctor(object, native int)
        stfld class [System.Runtime]System.Action '<>c__DisplayClass0_0'::'<>9__0'
        ldloc a
        ldfld class [System.Runtime]System.Action '<>c__DisplayClass0_0'::'<>9__1'
        callvirt instance void [System.Runtime]System.Action::Invoke()
        ldloc b
        ldfld class [System.Runtime]System.Action '<>c__DisplayClass0_0'::'<>9__0'
        callvirt instance void [System.Runtime]System.Action::Invoke()
        ldloc a
        ldfld class [System.Runtime]System.Action '<>c__DisplayClass0_0'::'<>9__0'
        callvirt instance void [System.Runtime]System.Action::Invoke()
        ret
    }
}
