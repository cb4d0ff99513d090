// Starts harness.cs on .NET, and hands it Type.InvokeMember, which hoist's core library lacks.
.assembly extern System.Runtime { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.assembly extern Hoist.Harness { }
.assembly Hoist.Launcher { }

.class public abstract sealed Launcher extends [System.Runtime]System.Object
{
    .method static object InvokeMember(class [System.Runtime]System.Type owner, string name, object target, object[] arguments)
    {
        .maxstack 6
        ldarg.0
        ldarg.1
        ldc.i4 0x151C // a public method, field or property, whether static or not
        ldnull
        ldarg.2
        ldarg.3
        callvirt instance object [System.Runtime]System.Type::InvokeMember(string,
            valuetype [System.Runtime]System.Reflection.BindingFlags,
            class [System.Runtime]System.Reflection.Binder, object, object[])
        ret
    }

    .method static void Main(string[] arguments)
    {
        .entrypoint
        .maxstack 3
        ldarg.0
        ldnull
        ldftn object Launcher::InvokeMember(class [System.Runtime]System.Type, string, object, object[])
        newobj instance void [Hoist.Harness]MemberInvoker::.ctor(object, native int)
        call void [Hoist.Harness]Harness::Run(string[], class [Hoist.Harness]MemberInvoker)
        ret
    }
}
