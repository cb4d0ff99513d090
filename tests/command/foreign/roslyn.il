// A counter, as Roslyn compiles it.
.assembly extern System.Runtime
{
    .publickeytoken = ( B0 3F 5F 7F 11 D5 0A 3A )
    .ver 10:0:0:0
}
.assembly extern System.Console
{
    .publickeytoken = ( B0 3F 5F 7F 11 D5 0A 3A )
    .ver 10:0:0:0
}
.assembly mono
{
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (
        01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78
        63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )
    .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
    .hash algorithm 0x00008004
    .ver 0:0:0:0
}
.module mono.exe
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 )
.class private auto ansi beforefieldinit Program
    extends [System.Runtime]System.Object
{
    .method private hidebysig static class [System.Runtime]System.Func`1<int32> Counter(int32 step) cil managed
    {
        .maxstack 8
        newobj instance void Program/'<>c__DisplayClass0_0'::.ctor()
        dup
        ldarg.0
        stfld int32 Program/'<>c__DisplayClass0_0'::step
        dup
        ldc.i4.0
        stfld int32 Program/'<>c__DisplayClass0_0'::total
        ldftn instance int32 Program/'<>c__DisplayClass0_0'::'<Counter>b__0'()
        newobj instance void class [System.Runtime]System.Func`1<int32>::.ctor(object, native int)
        ret
    } // end of method Program::Counter
    .method private hidebysig static void Main() cil managed
    {
        .entrypoint
        .maxstack 8
        ldc.i4.2
        call class [System.Runtime]System.Func`1<int32> Program::Counter(int32)
        dup
        callvirt instance !0 class [System.Runtime]System.Func`1<int32>::Invoke()
        pop
        callvirt instance !0 class [System.Runtime]System.Func`1<int32>::Invoke()
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    } // end of method Program::Main
    .method public hidebysig specialname rtspecialname instance void .ctor() cil managed
    {
        .maxstack 8
        ldarg.0
        call instance void [System.Runtime]System.Object::.ctor()
        ret
    } // end of method Program::.ctor
    .class nested private auto ansi sealed beforefieldinit '<>c__DisplayClass0_0'
        extends [System.Runtime]System.Object
    {
        .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
        .field public int32 total
        .field public int32 step
        .method public hidebysig specialname rtspecialname instance void .ctor() cil managed
        {
            .maxstack 8
            ldarg.0
            call instance void [System.Runtime]System.Object::.ctor()
            ret
        } // end of method <>c__DisplayClass0_0::.ctor
        .method assembly hidebysig instance int32 '<Counter>b__0'() cil managed
        {
            .maxstack 3
            .locals init (
                [0] int32 V_0
            )
            ldarg.0
            ldarg.0
            ldfld int32 Program/'<>c__DisplayClass0_0'::total
            ldarg.0
            ldfld int32 Program/'<>c__DisplayClass0_0'::step
            add
            dup
            stloc.0
            stfld int32 Program/'<>c__DisplayClass0_0'::total
            ldloc.0
            ret
        } // end of method <>c__DisplayClass0_0::<Counter>b__0
    } // end of class <>c__DisplayClass0_0
} // end of class Program
