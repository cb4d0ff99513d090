// A counter, as mcs compiles it for mscorlib.
.assembly extern mscorlib
{
    .publickeytoken = ( B7 7A 5C 56 19 34 E0 89 )
    .ver 4:0:0:0
}
.assembly mono
{
    .custom instance void [mscorlib]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (
        01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78
        63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )
    .hash algorithm 0x00008004
    .ver 0:0:0:0
}
.module mono.exe
.class private auto ansi beforefieldinit Program
    extends [mscorlib]System.Object
{
    .method public hidebysig specialname rtspecialname instance void .ctor() cil managed
    {
        .maxstack 8
        ldarg.0
        call instance void [mscorlib]System.Object::.ctor()
        ret
    } // end of method Program::.ctor
    .method private hidebysig static class [mscorlib]System.Func`1<int32> Counter(int32 step) cil managed
    {
        .maxstack 2
        .locals init (
            [0] class Program/'<Counter>c__AnonStorey0' V_0
        )
        newobj instance void Program/'<Counter>c__AnonStorey0'::.ctor()
        stloc.0
        ldloc.0
        ldarg.0
        stfld int32 Program/'<Counter>c__AnonStorey0'::step
        ldloc.0
        ldc.i4.0
        stfld int32 Program/'<Counter>c__AnonStorey0'::total
        ldloc.0
        ldftn instance int32 Program/'<Counter>c__AnonStorey0'::'<>m__0'()
        newobj instance void class [mscorlib]System.Func`1<int32>::.ctor(object, native int)
        ret
    } // end of method Program::Counter
    .method private hidebysig static void Main() cil managed
    {
        .entrypoint
        .maxstack 1
        .locals init (
            [0] class [mscorlib]System.Func`1<int32> V_0
        )
        ldc.i4.2
        call class [mscorlib]System.Func`1<int32> Program::Counter(int32)
        stloc.0
        ldloc.0
        callvirt instance !0 class [mscorlib]System.Func`1<int32>::Invoke()
        pop
        ldloc.0
        callvirt instance !0 class [mscorlib]System.Func`1<int32>::Invoke()
        call void [mscorlib]System.Console::WriteLine(int32)
        ret
    } // end of method Program::Main
    .class nested private auto ansi sealed beforefieldinit '<Counter>c__AnonStorey0'
        extends [mscorlib]System.Object
    {
        .custom instance void [mscorlib]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
        .field assembly int32 step
        .field assembly int32 total
        .method public hidebysig specialname rtspecialname instance void .ctor() cil managed
        {
            .maxstack 8
            ldarg.0
            call instance void [mscorlib]System.Object::.ctor()
            ret
        } // end of method <Counter>c__AnonStorey0::.ctor
        .method assembly hidebysig instance int32 '<>m__0'() cil managed
        {
            .maxstack 3
            .locals init (
                [0] int32 V_0
            )
            ldarg.0
            ldarg.0
            ldfld int32 Program/'<Counter>c__AnonStorey0'::total
            ldarg.0
            ldfld int32 Program/'<Counter>c__AnonStorey0'::step
            add
            dup
            stloc.0
            stfld int32 Program/'<Counter>c__AnonStorey0'::total
            ldloc.0
            ret
        } // end of method <Counter>c__AnonStorey0::<>m__0
    } // end of class <Counter>c__AnonStorey0
} // end of class Program
