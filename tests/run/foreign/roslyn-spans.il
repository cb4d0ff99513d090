// Roslyn's output for the stackalloc, constant span and inline array parts of spans-and-collections.cs.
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
.assembly extern System.Memory
{
    .publickeytoken = ( CC 7B 13 FF CD 2D DD 51 )
    .ver 10:0:0:0
}
.assembly small
{
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (
        01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78
        63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )
    .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
    .hash algorithm 0x00008004
    .ver 0:0:0:0
}
.module small.exe
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 )
.class private sequential ansi sealed beforefieldinit Four`1<T>
    extends [System.Runtime]System.ValueType
{
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = ( 01 00 04 00 00 00 00 00 )
    .field private !T first
} // end of class Four`1
.class private sequential ansi sealed beforefieldinit Names
    extends [System.Runtime]System.ValueType
{
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = ( 01 00 03 00 00 00 00 00 )
    .field private string first
} // end of class Names
.class private sequential ansi sealed beforefieldinit Point
    extends [System.Runtime]System.ValueType
{
    .field public int32 X
    .field public int32 Y
    .method public hidebysig specialname rtspecialname instance void .ctor(int32 x, int32 y) cil managed
    {
        .maxstack 8
        ldarg.0
        ldarg.1
        stfld int32 Point::X
        ldarg.0
        ldarg.2
        stfld int32 Point::Y
        ret
    } // end of method Point::.ctor
    .method public hidebysig virtual instance string ToString() cil managed
    {
        .maxstack 3
        .locals init (
            [0] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0
        )
        ldloca.s V_0
        ldc.i4.4
        ldc.i4.2
        call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
        ldloca.s V_0
        ldstr "("
        call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
        ldloca.s V_0
        ldarg.0
        ldfld int32 Point::X
        call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
        ldloca.s V_0
        ldstr ", "
        call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
        ldloca.s V_0
        ldarg.0
        ldfld int32 Point::Y
        call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
        ldloca.s V_0
        ldstr ")"
        call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
        ldloca.s V_0
        call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
        ret
    } // end of method Point::ToString
} // end of class Point
.class private auto ansi sealed Colour
    extends [System.Runtime]System.Enum
{
    .field public specialname rtspecialname int16 value__
    .field public static literal valuetype Colour Red = int16(0)
    .field public static literal valuetype Colour Green = int16(1)
    .field public static literal valuetype Colour Blue = int16(2)
} // end of class Colour
.class private auto ansi beforefieldinit Holder
    extends [System.Runtime]System.Object
{
    .field public valuetype Four`1<string> Items
    .field public initonly valuetype Four`1<int32> Fixed
    .field public static valuetype Names Shared
    .method public hidebysig specialname rtspecialname instance void .ctor() cil managed
    {
        .maxstack 8
        ldarg.0
        call instance void [System.Runtime]System.Object::.ctor()
        ret
    } // end of method Holder::.ctor
} // end of class Holder
.class private auto ansi abstract sealed beforefieldinit Program
    extends [System.Runtime]System.Object
{
    .field private static int32 '<Count>k__BackingField'
        .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field private static int32 'field'
    .method private hidebysig static void Show<T>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!T> items) cil managed
    {
        .maxstack 8
        ldstr " "
        ldarga.s items
        call instance !0[] valuetype [System.Runtime]System.ReadOnlySpan`1<!!T>::ToArray()
        call string [System.Runtime]System.String::Join<!!T>(string, class [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
        call void [System.Console]System.Console::WriteLine(string)
        ret
    } // end of method Program::Show
    .method private hidebysig specialname static valuetype [System.Runtime]System.ReadOnlySpan`1<uint8> get_Bytes() cil managed
    {
        .maxstack 8
        ldsflda int32 '<PrivateImplementationDetails>'::'3E6F9AAE16382BF563D8991B6DA1B92213911F0DD5DEEA3ECACCF2F35A56794A'
        ldc.i4.4
        newobj instance void valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*, int32)
        ret
    } // end of method Program::get_Bytes
    .method private hidebysig specialname static valuetype [System.Runtime]System.ReadOnlySpan`1<int64> get_Longs() cil managed
    {
        .maxstack 8
        ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=24_Align=8' '<PrivateImplementationDetails>'::B2459BFF04E22EA853CC1FD839141F2DF0477F3B53301527974214A34A4DF8F78
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<int64>(valuetype [System.Runtime]System.RuntimeFieldHandle)
        ret
    } // end of method Program::get_Longs
    .method private hidebysig specialname static valuetype [System.Runtime]System.ReadOnlySpan`1<float64> get_Doubles() cil managed
    {
        .maxstack 8
        ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16_Align=8' '<PrivateImplementationDetails>'::'36E6B84447DAB2EACE47F6D8D48D5169C86194EF3299E34FE1D69956EAD2B0268'
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<float64>(valuetype [System.Runtime]System.RuntimeFieldHandle)
        ret
    } // end of method Program::get_Doubles
    .method private hidebysig specialname static valuetype [System.Runtime]System.ReadOnlySpan`1<valuetype Colour> get_Colours() cil managed
    {
        .maxstack 8
        ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=4_Align=2' '<PrivateImplementationDetails>'::'26B25D457597A7B0463F9620F666DD10AA2C4373A505967C7C8D70922A2D6ECE2'
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<valuetype Colour>(valuetype [System.Runtime]System.RuntimeFieldHandle)
        ret
    } // end of method Program::get_Colours
    .method private hidebysig specialname static valuetype [System.Runtime]System.ReadOnlySpan`1<bool> get_Flags() cil managed
    {
        .maxstack 8
        ldsflda valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '<PrivateImplementationDetails>'::'85F90DFEA1D8027E1463E5CA971A250110A20DF0119D204A74220BC63516D15B'
        ldc.i4.3
        newobj instance void valuetype [System.Runtime]System.ReadOnlySpan`1<bool>::.ctor(void*, int32)
        ret
    } // end of method Program::get_Flags
    .method private hidebysig specialname static valuetype [System.Runtime]System.ReadOnlySpan`1<char> get_Letters() cil managed
    {
        .maxstack 8
        ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=4_Align=2' '<PrivateImplementationDetails>'::'8FB20EF63CED4145FC2E983FFE597D1DCFF39154C3BF21F0FA9DDE6A0C50FDC92'
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<char>(valuetype [System.Runtime]System.RuntimeFieldHandle)
        ret
    } // end of method Program::get_Letters
    .method private hidebysig specialname static valuetype [System.Runtime]System.ReadOnlySpan`1<string> get_Words() cil managed
    {
        .maxstack 8
        ldsfld string[] '<PrivateImplementationDetails>'::'8FB20EF63CED4145FC2E983FFE597D1DCFF39154C3BF21F0FA9DDE6A0C50FDC9_B11'
        dup
        brtrue.s IL_0025
        pop
        ldc.i4.2
        newarr [System.Runtime]System.String
        dup
        ldc.i4.0
        ldstr "a"
        stelem.ref
        dup
        ldc.i4.1
        ldstr "b"
        stelem.ref
        dup
        stsfld string[] '<PrivateImplementationDetails>'::'8FB20EF63CED4145FC2E983FFE597D1DCFF39154C3BF21F0FA9DDE6A0C50FDC9_B11'
        IL_0025: newobj instance void valuetype [System.Runtime]System.ReadOnlySpan`1<string>::.ctor(!0[])
        ret
    } // end of method Program::get_Words
    .method private hidebysig specialname static int32 get_Count() cil managed
    {
        .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
        .maxstack 8
        ldsfld int32 Program::'<Count>k__BackingField'
        ret
    } // end of method Program::get_Count
    .method private hidebysig specialname static void set_Count(int32 'value') cil managed
    {
        .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
        .maxstack 8
        ldarg.0
        stsfld int32 Program::'<Count>k__BackingField'
        ret
    } // end of method Program::set_Count
    .method private hidebysig static int32 Next() cil managed
    {
        .maxstack 8
        ldsfld int32 Program::'field'
        dup
        ldc.i4.1
        add
        stsfld int32 Program::'field'
        ret
    } // end of method Program::Next
    .method private hidebysig static int32 Generic<valuetype .ctor (class [System.Runtime]System.ValueType modreq([System.Runtime]System.Runtime.InteropServices.UnmanagedType)) T>(int32 n, !!T 'value') cil managed
    {
        .param type [1]
            .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsUnmanagedAttribute::.ctor() = ( 01 00 00 00 )
        .maxstack 4
        .locals init (
            [0] valuetype [System.Runtime]System.Span`1<!!T> counted,
            [1] valuetype [System.Runtime]System.Span`1<!!T> two,
            [2] int32 V_2
        )
        ldarg.0
        stloc.2
        ldloc.2
        conv.u
        sizeof !!T
        mul.ovf.un
        localloc
        ldloc.2
        newobj instance void valuetype [System.Runtime]System.Span`1<!!T>::.ctor(void*, int32)
        stloc.0
        ldc.i4.2
        conv.u
        sizeof !!T
        mul.ovf.un
        localloc
        ldc.i4.2
        newobj instance void valuetype [System.Runtime]System.Span`1<!!T>::.ctor(void*, int32)
        stloc.1
        ldc.i4.3
        conv.u
        sizeof !!T
        mul.ovf.un
        localloc
        dup
        ldarg.1
        stobj !!T
        dup
        sizeof !!T
        add
        ldarg.1
        stobj !!T
        dup
        ldc.i4.2
        conv.i
        sizeof !!T
        mul
        add
        ldarg.1
        stobj !!T
        ldc.i4.3
        newobj instance void valuetype [System.Runtime]System.Span`1<!!T>::.ctor(void*, int32)
        ldloca.s counted
        ldarg.1
        call instance void valuetype [System.Runtime]System.Span`1<!!T>::Fill(!0)
        ldloc.0
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<!!T>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<!!T>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<!!T>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<!!T>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloca.s two
        call instance int32 valuetype [System.Runtime]System.Span`1<!!T>::get_Length()
        ret
    } // end of method Program::Generic
    .method private hidebysig static void Stack(int32 n, uint8 small, int64 wide) cil managed
    {
        .maxstack 7
        .locals init (
            [0] class Program/'<>c__DisplayClass22_0' 'CS$<>8__locals0',
            [1] valuetype [System.Runtime]System.Span`1<uint8> a,
            [2] valuetype [System.Runtime]System.Span`1<uint8> b,
            [3] valuetype [System.Runtime]System.Span`1<uint8> c,
            [4] valuetype [System.Runtime]System.Span`1<int32> d,
            [5] valuetype [System.Runtime]System.Span`1<int32> e,
            [6] valuetype [System.Runtime]System.Span`1<int32> f,
            [7] valuetype [System.Runtime]System.Span`1<char> g,
            [8] valuetype [System.Runtime]System.Span`1<char> h,
            [9] valuetype [System.Runtime]System.Span`1<valuetype Point> i,
            [10] valuetype [System.Runtime]System.Span`1<valuetype Point> j,
            [11] valuetype [System.Runtime]System.Span`1<int64> k,
            [12] valuetype [System.Runtime]System.Span`1<int64> l,
            [13] valuetype [System.Runtime]System.Span`1<int64> m,
            [14] valuetype [System.Runtime]System.Span`1<float64> o,
            [15] valuetype [System.Runtime]System.Span`1<valuetype Colour> p,
            [16] valuetype [System.Runtime]System.Span`1<valuetype [System.Runtime]System.Decimal> q,
            [17] valuetype [System.Runtime]System.Span`1<native int> r,
            [18] valuetype [System.Runtime]System.Span`1<bool> s,
            [19] valuetype [System.Runtime]System.Span`1<valuetype [System.Runtime]System.ValueTuple`2<int32, uint8>> t,
            [20] valuetype [System.Runtime]System.Span`1<valuetype [System.Runtime]System.Nullable`1<int32>> u,
            [21] valuetype [System.Runtime]System.Span`1<float32> v,
            [22] valuetype [System.Runtime]System.ReadOnlySpan`1<int32> w,
            [23] valuetype [System.Runtime]System.Span`1<int32> x,
            [24] valuetype [System.Runtime]System.Span`1<uint8> y,
            [25] int32 V_25,
            [26] valuetype [System.Runtime]System.ReadOnlySpan`1<int32> V_26,
            [27] valuetype [System.Runtime]System.Span`1<char> V_27,
            [28] valuetype Point V_28,
            [29] valuetype [System.Runtime]System.ReadOnlySpan`1<float64> V_29,
            [30] valuetype [System.Runtime]System.ReadOnlySpan`1<valuetype Colour> V_30,
            [31] valuetype [System.Runtime]System.Nullable`1<int32> V_31,
            [32] valuetype [System.Runtime]System.Span`1<int32> V_32,
            [33] valuetype [System.Runtime]System.Span`1<int32> sure
        )
        newobj instance void Program/'<>c__DisplayClass22_0'::.ctor()
        stloc.0
        ldloc.0
        ldarg.0
        stfld int32 Program/'<>c__DisplayClass22_0'::n
        ldloc.0
        ldfld int32 Program/'<>c__DisplayClass22_0'::n
        stloc.s V_25
        ldloc.s V_25
        conv.u
        localloc
        ldloc.s V_25
        newobj instance void valuetype [System.Runtime]System.Span`1<uint8>::.ctor(void*, int32)
        stloc.1
        ldc.i4.3
        conv.u
        localloc
        dup
        ldsflda valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '<PrivateImplementationDetails>'::'039058C6F2C0CB492C533B0A4D14EF77CC0F78ABCCCED5287D84A1A2011CFB81'
        ldc.i4.3
        unaligned. 1
        cpblk
        ldc.i4.3
        newobj instance void valuetype [System.Runtime]System.Span`1<uint8>::.ctor(void*, int32)
        stloc.2
        ldc.i4.5
        conv.u
        localloc
        dup
        ldc.i4.7
        ldc.i4.5
        initblk
        ldc.i4.5
        newobj instance void valuetype [System.Runtime]System.Span`1<uint8>::.ctor(void*, int32)
        stloc.3
        ldloc.0
        ldfld int32 Program/'<>c__DisplayClass22_0'::n
        ldc.i4.2
        mul
        ldc.i4.1
        add
        stloc.s V_25
        ldloc.s V_25
        conv.u
        ldc.i4.4
        mul.ovf.un
        localloc
        ldloc.s V_25
        newobj instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(void*, int32)
        stloc.s d
        ldc.i4.s 20
        conv.u
        localloc
        dup
        ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=20_Align=4' '<PrivateImplementationDetails>'::'4F6ADDC9659D6FB90FE94B6688A79F2A1FA8D36EC43F8F3E1D9B6528C448A3844'
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<int32>(valuetype [System.Runtime]System.RuntimeFieldHandle)
        stloc.s V_26
        ldloca.s V_26
        ldc.i4.0
        call instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) valuetype [System.Runtime]System.ReadOnlySpan`1<int32>::get_Item(int32)
        ldc.i4.s 20
        unaligned. 4
        cpblk
        ldc.i4.5
        newobj instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(void*, int32)
        stloc.s e
        ldc.i4.s 16
        conv.u
        localloc
        dup
        ldloc.0
        ldfld int32 Program/'<>c__DisplayClass22_0'::n
        stind.i4
        dup
        ldc.i4.4
        add
        ldc.i4.2
        stind.i4
        dup
        ldc.i4.2
        conv.i
        ldc.i4.4
        mul
        add
        call int32 Program::Next()
        stind.i4
        dup
        ldc.i4.3
        conv.i
        ldc.i4.4
        mul
        add
        ldc.i4.4
        stind.i4
        ldc.i4.4
        newobj instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(void*, int32)
        stloc.s f
        ldloc.0
        ldfld int32 Program/'<>c__DisplayClass22_0'::n
        ldc.i4.2
        ble.s IL_00de
        call int32 Program::get_Count()
        stloc.s V_25
        ldloc.s V_25
        conv.u
        ldc.i4.2
        mul.ovf.un
        localloc
        ldloc.s V_25
        newobj instance void valuetype [System.Runtime]System.Span`1<char>::.ctor(void*, int32)
        stloc.s V_27
        br.s IL_00ec
        IL_00de: ldc.i4.s 9
        newarr [System.Runtime]System.Char
        call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<char>::op_Implicit(!0[])
        stloc.s V_27
        IL_00ec: ldloc.s V_27
        stloc.s g
        ldc.i4.4
        conv.u
        localloc
        dup
        ldc.i4.s 120
        stind.i2
        dup
        ldc.i4.2
        add
        ldc.i4.s 121
        stind.i2
        ldc.i4.2
        newobj instance void valuetype [System.Runtime]System.Span`1<char>::.ctor(void*, int32)
        stloc.s h
        ldc.i4.3
        conv.u
        sizeof Point
        mul.ovf.un
        localloc
        dup
        ldc.i4.1
        ldc.i4.2
        newobj instance void Point::.ctor(int32, int32)
        stobj Point
        dup
        sizeof Point
        add
        ldloca.s V_28
        initobj Point
        ldloc.s V_28
        stobj Point
        dup
        ldc.i4.2
        conv.i
        sizeof Point
        mul
        add
        ldloc.0
        ldfld int32 Program/'<>c__DisplayClass22_0'::n
        ldloc.0
        ldfld int32 Program/'<>c__DisplayClass22_0'::n
        newobj instance void Point::.ctor(int32, int32)
        stobj Point
        ldc.i4.3
        newobj instance void valuetype [System.Runtime]System.Span`1<valuetype Point>::.ctor(void*, int32)
        stloc.s i
        ldsfld int32 Program::'field'
        stloc.s V_25
        ldloc.s V_25
        conv.u
        sizeof Point
        mul.ovf.un
        localloc
        ldloc.s V_25
        newobj instance void valuetype [System.Runtime]System.Span`1<valuetype Point>::.ctor(void*, int32)
        stloc.s j
        ldarg.1
        stloc.s V_25
        ldloc.s V_25
        conv.u
        ldc.i4.8
        mul.ovf.un
        localloc
        ldloc.s V_25
        newobj instance void valuetype [System.Runtime]System.Span`1<int64>::.ctor(void*, int32)
        stloc.s k
        ldarg.2
        conv.i4
        stloc.s V_25
        ldloc.s V_25
        conv.u
        ldc.i4.8
        mul.ovf.un
        localloc
        ldloc.s V_25
        newobj instance void valuetype [System.Runtime]System.Span`1<int64>::.ctor(void*, int32)
        stloc.s l
        ldloca.s m
        initobj valuetype [System.Runtime]System.Span`1<int64>
        ldc.i4.s 48
        conv.u
        localloc
        dup
        ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=48_Align=8' '<PrivateImplementationDetails>'::'07C4E7745E52C822F0753F12C9C259684A687946C2ADDB78EDE426DFDDB2B8188'
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<float64>(valuetype [System.Runtime]System.RuntimeFieldHandle)
        stloc.s V_29
        ldloca.s V_29
        ldc.i4.0
        call instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) valuetype [System.Runtime]System.ReadOnlySpan`1<float64>::get_Item(int32)
        ldc.i4.s 48
        cpblk
        dup
        ldc.i4.8
        add
        ldloc.0
        ldfld int32 Program/'<>c__DisplayClass22_0'::n
        ldc.i4.1
        bgt.s IL_01de
        ldc.r8 3.0
        br.s IL_01e7
        IL_01de: ldc.r8 2.0
        IL_01e7: stind.r8
        ldc.i4.6
        newobj instance void valuetype [System.Runtime]System.Span`1<float64>::.ctor(void*, int32)
        stloc.s o
        ldc.i4.6
        conv.u
        localloc
        dup
        ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=6_Align=2' '<PrivateImplementationDetails>'::'8C765CD796A40F961D239DC8D469917B278E18316FE8EE9BBE2A5737E294204D2'
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<valuetype Colour>(valuetype [System.Runtime]System.RuntimeFieldHandle)
        stloc.s V_30
        ldloca.s V_30
        ldc.i4.0
        call instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) valuetype [System.Runtime]System.ReadOnlySpan`1<valuetype Colour>::get_Item(int32)
        ldc.i4.6
        unaligned. 2
        cpblk
        ldc.i4.3
        newobj instance void valuetype [System.Runtime]System.Span`1<valuetype Colour>::.ctor(void*, int32)
        stloc.s p
        ldc.i4.s 32
        conv.u
        localloc
        dup
        ldc.i4.s 15
        ldc.i4.0
        ldc.i4.0
        ldc.i4.0
        ldc.i4.1
        newobj instance void [System.Runtime]System.Decimal::.ctor(int32, int32, int32, bool, uint8)
        stobj [System.Runtime]System.Decimal
        dup
        ldc.i4.s 16
        add
        ldc.i4.2
        newobj instance void [System.Runtime]System.Decimal::.ctor(int32)
        stobj [System.Runtime]System.Decimal
        ldc.i4.2
        newobj instance void valuetype [System.Runtime]System.Span`1<valuetype [System.Runtime]System.Decimal>::.ctor(void*, int32)
        stloc.s q
        ldc.i4.3
        conv.u
        sizeof [System.Runtime]System.IntPtr
        mul.ovf.un
        localloc
        dup
        ldc.i4.1
        conv.i
        stind.i
        dup
        sizeof [System.Runtime]System.IntPtr
        add
        ldloc.0
        ldfld int32 Program/'<>c__DisplayClass22_0'::n
        conv.i
        stind.i
        dup
        ldc.i4.2
        conv.i
        sizeof [System.Runtime]System.IntPtr
        mul
        add
        ldc.i4.3
        conv.i
        stind.i
        ldc.i4.3
        newobj instance void valuetype [System.Runtime]System.Span`1<native int>::.ctor(void*, int32)
        stloc.s r
        ldloc.0
        ldfld int32 Program/'<>c__DisplayClass22_0'::n
        stloc.s V_25
        ldloc.s V_25
        conv.u
        localloc
        ldloc.s V_25
        newobj instance void valuetype [System.Runtime]System.Span`1<bool>::.ctor(void*, int32)
        stloc.s s
        ldc.i4.2
        conv.u
        sizeof valuetype [System.Runtime]System.ValueTuple`2<int32, uint8>
        mul.ovf.un
        localloc
        dup
        ldc.i4.1
        ldc.i4.2
        newobj instance void valuetype [System.Runtime]System.ValueTuple`2<int32, uint8>::.ctor(!0, !1)
        stobj valuetype [System.Runtime]System.ValueTuple`2<int32, uint8>
        dup
        sizeof valuetype [System.Runtime]System.ValueTuple`2<int32, uint8>
        add
        ldc.i4.3
        ldc.i4.4
        newobj instance void valuetype [System.Runtime]System.ValueTuple`2<int32, uint8>::.ctor(!0, !1)
        stobj valuetype [System.Runtime]System.ValueTuple`2<int32, uint8>
        ldc.i4.2
        newobj instance void valuetype [System.Runtime]System.Span`1<valuetype [System.Runtime]System.ValueTuple`2<int32, uint8>>::.ctor(void*, int32)
        stloc.s t
        ldc.i4.2
        conv.u
        sizeof valuetype [System.Runtime]System.Nullable`1<int32>
        mul.ovf.un
        localloc
        dup
        ldc.i4.1
        newobj instance void valuetype [System.Runtime]System.Nullable`1<int32>::.ctor(!0)
        stobj valuetype [System.Runtime]System.Nullable`1<int32>
        dup
        sizeof valuetype [System.Runtime]System.Nullable`1<int32>
        add
        ldloca.s V_31
        initobj valuetype [System.Runtime]System.Nullable`1<int32>
        ldloc.s V_31
        stobj valuetype [System.Runtime]System.Nullable`1<int32>
        ldc.i4.2
        newobj instance void valuetype [System.Runtime]System.Span`1<valuetype [System.Runtime]System.Nullable`1<int32>>::.ctor(void*, int32)
        stloc.s u
        ldc.i4.s 16
        conv.u
        localloc
        dup
        ldc.i4.0
        ldc.i4.s 16
        initblk
        ldc.i4.4
        newobj instance void valuetype [System.Runtime]System.Span`1<float32>::.ctor(void*, int32)
        stloc.s v
        ldc.i4.s 12
        conv.u
        localloc
        dup
        ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12_Align=4' '<PrivateImplementationDetails>'::CEC68AFEB3572A44829F6FC20DCF9C73A9DFCD19E604F8D9D4721656AF2CEB674
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<int32>(valuetype [System.Runtime]System.RuntimeFieldHandle)
        stloc.s V_26
        ldloca.s V_26
        ldc.i4.0
        call instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) valuetype [System.Runtime]System.ReadOnlySpan`1<int32>::get_Item(int32)
        ldc.i4.s 12
        unaligned. 4
        cpblk
        ldc.i4.3
        newobj instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(void*, int32)
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        stloc.s w
        ldloc.0
        ldfld int32 Program/'<>c__DisplayClass22_0'::n
        ldc.i4.1
        bne.un.s IL_0348
        ldc.i4.2
        stloc.s V_25
        br.s IL_034b
        IL_0348: ldc.i4.3
        stloc.s V_25
        IL_034b: ldc.i4.8
        conv.u
        localloc
        dup
        ldloc.s V_25
        stind.i4
        dup
        ldc.i4.4
        add
        ldc.i4.1
        stind.i4
        ldc.i4.2
        newobj instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(void*, int32)
        stloc.s x
        ldc.i4.6
        conv.u
        localloc
        dup
        ldsflda valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=6' '<PrivateImplementationDetails>'::B8D67A6D8CC795D34D6AF7BB47C9DCFB894E81CBDDA33BDC85D980C2BD6BBC0A
        ldc.i4.6
        unaligned. 1
        cpblk
        dup
        ldc.i4.1
        add
        ldarg.1
        stind.i1
        ldc.i4.6
        newobj instance void valuetype [System.Runtime]System.Span`1<uint8>::.ctor(void*, int32)
        stloc.s y
        ldloc.0
        ldfld int32 Program/'<>c__DisplayClass22_0'::n
        ldc.i4.1
        add.ovf
        stloc.s V_25
        ldloc.s V_25
        conv.u
        ldc.i4.2
        mul.ovf.un
        localloc
        ldloc.s V_25
        newobj instance void valuetype [System.Runtime]System.Span`1<int16>::.ctor(void*, int32)
        ldloc.1
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<uint8>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<uint8>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloc.2
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<uint8>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<uint8>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloc.3
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<uint8>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<uint8>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloc.s d
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloc.s e
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloc.s f
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloc.s h
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<char>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<char>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloc.s i
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<valuetype Point>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<valuetype Point>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloc.s j
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<valuetype Point>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<valuetype Point>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloc.s k
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<int64>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<int64>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloc.s l
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<int64>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<int64>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloc.s o
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<float64>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<float64>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloc.s p
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<valuetype Colour>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<valuetype Colour>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloc.s q
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<valuetype [System.Runtime]System.Decimal>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<valuetype [System.Runtime]System.Decimal>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloc.s r
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<native int>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<native int>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloc.s s
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<bool>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<bool>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloc.s t
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<valuetype [System.Runtime]System.ValueTuple`2<int32, uint8>>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<valuetype [System.Runtime]System.ValueTuple`2<int32, uint8>>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloc.s u
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<valuetype [System.Runtime]System.Nullable`1<int32>>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<valuetype [System.Runtime]System.Nullable`1<int32>>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloc.s v
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<float32>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<float32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloc.s w
        call void Program::Show<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloc.s x
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloc.s y
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<uint8>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<uint8>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<int16>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<int16>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloca.s g
        call instance int32 valuetype [System.Runtime]System.Span`1<char>::get_Length()
        ldloca.s m
        call instance int32 valuetype [System.Runtime]System.Span`1<int64>::get_Length()
        add
        stloc.s V_25
        ldc.i4.s 12
        conv.u
        localloc
        dup
        ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12_Align=4' '<PrivateImplementationDetails>'::'8CA6EE1043DEFCFD05AA29DEE581CBC519E783E414A687D7C26AC6070D3F6DEE4'
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<int32>(valuetype [System.Runtime]System.RuntimeFieldHandle)
        stloc.s V_26
        ldloca.s V_26
        ldc.i4.0
        call instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) valuetype [System.Runtime]System.ReadOnlySpan`1<int32>::get_Item(int32)
        ldc.i4.s 12
        unaligned. 4
        cpblk
        ldc.i4.3
        newobj instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(void*, int32)
        stloc.s V_32
        ldloc.s V_25
        ldloc.s V_32
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        ldloc.0
        ldfld int32 Program/'<>c__DisplayClass22_0'::n
        ldc.i4.2
        add
        call int32 [System.Memory]System.MemoryExtensions::IndexOf<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>, !!0)
        add
        call void [System.Console]System.Console::WriteLine(int32)
        ldloc.0
        ldftn instance int32 Program/'<>c__DisplayClass22_0'::'<Stack>b__0'()
        newobj instance void class [System.Runtime]System.Func`1<int32>::.ctor(object, native int)
        callvirt instance !0 class [System.Runtime]System.Func`1<int32>::Invoke()
        call void [System.Console]System.Console::WriteLine(int32)
        ldloc.0
        ldfld int32 Program/'<>c__DisplayClass22_0'::n
        stloc.s V_25
        ldloc.s V_25
        conv.u
        ldc.i4.4
        mul.ovf.un
        localloc
        ldloc.s V_25
        newobj instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(void*, int32)
        stloc.s sure
        ldc.i4.s 12
        conv.u
        localloc
        dup
        ldloc.0
        ldfld int32 Program/'<>c__DisplayClass22_0'::n
        stind.i4
        dup
        ldc.i4.4
        add
        ldloc.0
        ldfld int32 Program/'<>c__DisplayClass22_0'::n
        stind.i4
        dup
        ldc.i4.2
        conv.i
        ldc.i4.4
        mul
        add
        ldloc.0
        ldfld int32 Program/'<>c__DisplayClass22_0'::n
        stind.i4
        ldc.i4.3
        newobj instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(void*, int32)
        ldloc.s sure
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ret
    } // end of method Program::Stack
    .method private hidebysig static int32 Sum([in] valuetype Four`1<int32>& four) cil managed
    {
        .param [1]
            .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 )
        .maxstack 3
        .locals init (
            [0] int32 sum,
            [1] valuetype Four`1<int32>& V_1,
            [2] int32 V_2,
            [3] int32 item
        )
        ldc.i4.0
        stloc.0
        ldarg.0
        stloc.1
        ldc.i4.0
        stloc.2
        br.s IL_0019
        IL_0008: ldloc.1
        ldloc.2
        call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRefReadOnly<valuetype Four`1<int32>, int32>(!!0&, int32)
        ldind.i4
        stloc.3
        ldloc.0
        ldloc.3
        add
        stloc.0
        ldloc.2
        ldc.i4.1
        add
        stloc.2
        IL_0019: ldloc.2
        ldc.i4.4
        blt.s IL_0008
        ldloc.0
        ldarg.0
        ldc.i4.1
        call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRefReadOnly<valuetype Four`1<int32>, int32>(!!0&, int32)
        ldind.i4
        add
        ldarg.0
        ldc.i4.3
        call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRefReadOnly<valuetype Four`1<int32>, int32>(!!0&, int32)
        ldind.i4
        add
        ret
    } // end of method Program::Sum
    .method private hidebysig static valuetype Four`1<int32> Made() cil managed
    {
        .maxstack 2
        .locals init (
            [0] valuetype Four`1<int32> four
        )
        ldloca.s four
        initobj valuetype Four`1<int32>
        ldloca.s four
        ldc.i4.2
        call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype Four`1<int32>, int32>(!!0&, int32)
        ldc.i4.5
        stind.i4
        ldloc.0
        ret
    } // end of method Program::Made
    .method private hidebysig static void Inline() cil managed
    {
        .maxstack 4
        .locals init (
            [0] valuetype Four`1<int32> four,
            [1] valuetype Four`1<valuetype Four`1<string>> 'nested',
            [2] valuetype Four`1<valuetype Four`1<string>> copy,
            [3] int32 i,
            [4] valuetype [System.Runtime]System.Span`1<int32> V_4,
            [5] valuetype Four`1<int32>& V_5,
            [6] int32 V_6,
            [7] valuetype [System.Runtime]System.Span`1<int32> V_7,
            [8] valuetype [System.Runtime]System.Span`1<int32> V_8,
            [9] valuetype [System.Runtime]System.Span`1<int32> V_9,
            [10] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_10,
            [11] valuetype Four`1<int32> V_11,
            [12] int32 'at',
            [13] valuetype [System.Runtime]System.Span`1<int32> V_13
        )
        ldloca.s four
        initobj valuetype Four`1<int32>
        ldc.i4.0
        stloc.3
        br.s IL_0026
        IL_000c: ldloca.s four
        ldc.i4.4
        call valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype Four`1<int32>, int32>(!!0&, int32)
        stloc.s V_4
        ldloca.s V_4
        ldloc.3
        call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
        ldloc.3
        ldloc.3
        mul
        stind.i4
        ldloc.3
        ldc.i4.1
        add
        stloc.3
        IL_0026: ldloc.3
        ldc.i4.4
        blt.s IL_000c
        ldloca.s four
        stloc.s V_5
        ldc.i4.0
        stloc.s V_6
        br.s IL_0047
        IL_0033: ldloc.s V_5
        ldloc.s V_6
        call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype Four`1<int32>, int32>(!!0&, int32)
        dup
        ldind.i4
        ldc.i4.1
        add
        stind.i4
        ldloc.s V_6
        ldc.i4.1
        add
        stloc.s V_6
        IL_0047: ldloc.s V_6
        ldc.i4.4
        blt.s IL_0033
        ldloca.s four
        ldc.i4.4
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsReadOnlySpan<valuetype Four`1<int32>, int32>(!!0&, int32)
        call void Program::Show<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloca.s four
        ldc.i4.4
        call valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype Four`1<int32>, int32>(!!0&, int32)
        stloc.s V_7
        ldloca.s V_7
        ldc.i4.1
        call instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::Slice(int32)
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloca.s four
        ldc.i4.4
        call valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype Four`1<int32>, int32>(!!0&, int32)
        stloc.s V_8
        ldloca.s V_8
        ldc.i4.1
        ldc.i4.2
        call instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::Slice(int32, int32)
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloca.s four
        ldc.i4.2
        call valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype Four`1<int32>, int32>(!!0&, int32)
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloca.s four
        ldsfld int32 Program::'field'
        stloc.s V_6
        ldc.i4.4
        call valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype Four`1<int32>, int32>(!!0&, int32)
        stloc.s V_9
        ldloca.s V_9
        ldloc.s V_6
        ldsfld int32 Program::'field'
        ldloc.s V_6
        sub
        call instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::Slice(int32, int32)
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
        call void Program::Show<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloca.s V_10
        ldc.i4.2
        ldc.i4.3
        call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
        ldloca.s V_10
        ldloca.s four
        call int32 Program::Sum(valuetype Four`1<int32>&)
        call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
        ldloca.s V_10
        ldstr " "
        call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
        ldloca.s V_10
        call valuetype Four`1<int32> Program::Made()
        stloc.s V_11
        ldloca.s V_11
        ldc.i4.2
        call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRefReadOnly<valuetype Four`1<int32>, int32>(!!0&, int32)
        ldind.i4
        call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
        ldloca.s V_10
        ldstr " "
        call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
        ldloca.s V_10
        call int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<valuetype Four`1<int64>>()
        call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
        ldloca.s V_10
        call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
        call void [System.Console]System.Console::WriteLine(string)
        newobj instance void Holder::.ctor()
        dup
        ldflda valuetype Four`1<string> Holder::Items
        call !!1& '<PrivateImplementationDetails>'::InlineArrayFirstElementRef<valuetype Four`1<string>, string>(!!0&)
        ldstr "a"
        stind.ref
        dup
        ldflda valuetype Four`1<string> Holder::Items
        ldc.i4.3
        call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype Four`1<string>, string>(!!0&, int32)
        ldstr "z"
        stind.ref
        ldsflda valuetype Names Holder::Shared
        ldc.i4.1
        call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype Names, string>(!!0&, int32)
        ldstr "s"
        ldsflda int32 Program::'field'
        call instance string [System.Runtime]System.Int32::ToString()
        call string [System.Runtime]System.String::Concat(string, string)
        stind.ref
        dup
        ldflda valuetype Four`1<int32> Holder::Fixed
        ldc.i4.3
        call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRefReadOnly<valuetype Four`1<int32>, int32>(!!0&, int32)
        ldind.i4
        call void [System.Console]System.Console::WriteLine(int32)
        ldflda valuetype Four`1<string> Holder::Items
        ldc.i4.4
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsReadOnlySpan<valuetype Four`1<string>, string>(!!0&, int32)
        call void Program::Show<string>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldsflda valuetype Names Holder::Shared
        ldc.i4.3
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsReadOnlySpan<valuetype Names, string>(!!0&, int32)
        call void Program::Show<string>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldloca.s 'nested'
        initobj valuetype Four`1<valuetype Four`1<string>>
        ldloca.s 'nested'
        ldc.i4.3
        call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype Four`1<valuetype Four`1<string>>, valuetype Four`1<string>>(!!0&, int32)
        ldc.i4.2
        call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype Four`1<string>, string>(!!0&, int32)
        ldstr "deep"
        ldsflda int32 Program::'field'
        call instance string [System.Runtime]System.Int32::ToString()
        call string [System.Runtime]System.String::Concat(string, string)
        stind.ref
        ldloc.1
        stloc.2
        ldloca.s 'nested'
        initobj valuetype Four`1<valuetype Four`1<string>>
        ldloca.s copy
        ldc.i4.3
        call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype Four`1<valuetype Four`1<string>>, valuetype Four`1<string>>(!!0&, int32)
        ldc.i4.2
        call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype Four`1<string>, string>(!!0&, int32)
        ldind.ref
        call void [System.Console]System.Console::WriteLine(string)
        .try
        {
            ldc.i4.4
            stloc.s 'at'
            ldloca.s four
            ldc.i4.4
            call valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype Four`1<int32>, int32>(!!0&, int32)
            stloc.s V_13
            ldloca.s V_13
            ldloc.s 'at'
            call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
            ldc.i4.1
            stind.i4
            leave.s IL_0218
        } // end .try
        catch [System.Runtime]System.IndexOutOfRangeException
        {
            pop
            ldstr "out of range"
            call void [System.Console]System.Console::WriteLine(string)
            leave.s IL_0218
        } // end handler
        IL_0218: ret
    } // end of method Program::Inline
    .method private hidebysig static void Main() cil managed
    {
        .entrypoint
        .maxstack 3
        call valuetype [System.Runtime]System.ReadOnlySpan`1<uint8> Program::get_Bytes()
        call void Program::Show<uint8>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        call valuetype [System.Runtime]System.ReadOnlySpan`1<int64> Program::get_Longs()
        call void Program::Show<int64>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        call valuetype [System.Runtime]System.ReadOnlySpan`1<float64> Program::get_Doubles()
        call void Program::Show<float64>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        call valuetype [System.Runtime]System.ReadOnlySpan`1<valuetype Colour> Program::get_Colours()
        call void Program::Show<valuetype Colour>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        call valuetype [System.Runtime]System.ReadOnlySpan`1<bool> Program::get_Flags()
        call void Program::Show<bool>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        call valuetype [System.Runtime]System.ReadOnlySpan`1<char> Program::get_Letters()
        call void Program::Show<char>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        call valuetype [System.Runtime]System.ReadOnlySpan`1<string> Program::get_Words()
        call void Program::Show<string>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldsflda int32 '<PrivateImplementationDetails>'::'64843F410EF387384DA73CEAA38EF51A150FF19359FDF39C7E0A09F4C562AA1B'
        ldc.i4.3
        newobj instance void valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*, int32)
        call void Program::Show<uint8>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldsflda uint8 '<PrivateImplementationDetails>'::'6E340B9CFFB37A989CA544E6BB780A2C78901D3FB33738768511A30617AFA01D'
        ldc.i4.0
        newobj instance void valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*, int32)
        call void Program::Show<uint8>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
        ldc.i4.3
        ldc.i4.2
        ldc.i4.1
        conv.i8
        call void Program::Stack(int32, uint8, int64)
        ldc.i4.2
        ldc.i4.1
        ldc.i4.2
        newobj instance void Point::.ctor(int32, int32)
        call int32 Program::Generic<valuetype Point>(int32, !!0)
        ldc.i4.1
        ldc.i4.4
        call int32 Program::Generic<uint8>(int32, !!0)
        add
        call void [System.Console]System.Console::WriteLine(int32)
        call void Program::Inline()
        ret
    } // end of method Program::Main
    .method private hidebysig specialname rtspecialname static void .cctor() cil managed
    {
        .maxstack 8
        ldc.i4.3
        stsfld int32 Program::'<Count>k__BackingField'
        ldc.i4.2
        stsfld int32 Program::'field'
        ret
    } // end of method Program::.cctor
    .property valuetype [System.Runtime]System.ReadOnlySpan`1<uint8> Bytes()
    {
        .get valuetype [System.Runtime]System.ReadOnlySpan`1<uint8> Program::get_Bytes()
    }
    .property valuetype [System.Runtime]System.ReadOnlySpan`1<int64> Longs()
    {
        .get valuetype [System.Runtime]System.ReadOnlySpan`1<int64> Program::get_Longs()
    }
    .property valuetype [System.Runtime]System.ReadOnlySpan`1<float64> Doubles()
    {
        .get valuetype [System.Runtime]System.ReadOnlySpan`1<float64> Program::get_Doubles()
    }
    .property valuetype [System.Runtime]System.ReadOnlySpan`1<valuetype Colour> Colours()
    {
        .get valuetype [System.Runtime]System.ReadOnlySpan`1<valuetype Colour> Program::get_Colours()
    }
    .property valuetype [System.Runtime]System.ReadOnlySpan`1<bool> Flags()
    {
        .get valuetype [System.Runtime]System.ReadOnlySpan`1<bool> Program::get_Flags()
    }
    .property valuetype [System.Runtime]System.ReadOnlySpan`1<char> Letters()
    {
        .get valuetype [System.Runtime]System.ReadOnlySpan`1<char> Program::get_Letters()
    }
    .property valuetype [System.Runtime]System.ReadOnlySpan`1<string> Words()
    {
        .get valuetype [System.Runtime]System.ReadOnlySpan`1<string> Program::get_Words()
    }
    .property int32 Count()
    {
        .get int32 Program::get_Count()
        .set void Program::set_Count(int32)
    }
    .class nested private auto ansi sealed beforefieldinit '<>c__DisplayClass22_0'
        extends [System.Runtime]System.Object
    {
        .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
        .field public int32 n
        .method public hidebysig specialname rtspecialname instance void .ctor() cil managed
        {
            .maxstack 8
            ldarg.0
            call instance void [System.Runtime]System.Object::.ctor()
            ret
        } // end of method <>c__DisplayClass22_0::.ctor
        .method assembly hidebysig instance int32 '<Stack>b__0'() cil managed
        {
            .maxstack 2
            .locals init (
                [0] valuetype [System.Runtime]System.Span`1<int32> inner,
                [1] int32 V_1
            )
            ldarg.0
            ldfld int32 Program/'<>c__DisplayClass22_0'::n
            stloc.1
            ldloc.1
            conv.u
            ldc.i4.4
            mul.ovf.un
            localloc
            ldloc.1
            newobj instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(void*, int32)
            stloc.0
            ldloca.s inner
            call instance int32 valuetype [System.Runtime]System.Span`1<int32>::get_Length()
            ret
        } // end of method <>c__DisplayClass22_0::<Stack>b__0
    } // end of class <>c__DisplayClass22_0
} // end of class Program
.class private auto ansi sealed '<PrivateImplementationDetails>'
    extends [System.Runtime]System.Object
{
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '039058C6F2C0CB492C533B0A4D14EF77CC0F78ABCCCED5287D84A1A2011CFB81' at D_0001
    .data D_0001 = bytearray ( 01 02 03 )
    .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=48_Align=8' '07C4E7745E52C822F0753F12C9C259684A687946C2ADDB78EDE426DFDDB2B8188' at D_0002
    .data D_0002 = bytearray (
        00 00 00 00 00 00 F0 3F 00 00 00 00 00 00 00 00
        00 00 00 00 00 00 10 40 00 00 00 00 00 00 14 40
        00 00 00 00 00 00 18 40 00 00 00 00 00 00 1C 40 )
    .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=4_Align=2' '26B25D457597A7B0463F9620F666DD10AA2C4373A505967C7C8D70922A2D6ECE2' at D_0003
    .data D_0003 = bytearray ( 02 00 00 00 )
    .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16_Align=8' '36E6B84447DAB2EACE47F6D8D48D5169C86194EF3299E34FE1D69956EAD2B0268' at D_0004
    .data D_0004 = bytearray ( 00 00 00 00 00 00 F8 3F 00 00 00 00 00 00 04 40 )
    .field assembly static initonly int32 '3E6F9AAE16382BF563D8991B6DA1B92213911F0DD5DEEA3ECACCF2F35A56794A' at D_0005
    .data D_0005 = bytearray ( 01 02 03 FF )
    .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=20_Align=4' '4F6ADDC9659D6FB90FE94B6688A79F2A1FA8D36EC43F8F3E1D9B6528C448A3844' at D_0006
    .data D_0006 = bytearray (
        01 00 00 00 02 00 00 00 03 00 00 00 04 00 00 00
        05 00 00 00 )
    .field assembly static initonly int32 '64843F410EF387384DA73CEAA38EF51A150FF19359FDF39C7E0A09F4C562AA1B' at D_0007
    .data D_0007 = bytearray ( 68 C3 A9 00 )
    .field assembly static initonly uint8 '6E340B9CFFB37A989CA544E6BB780A2C78901D3FB33738768511A30617AFA01D' at D_0008
    .data D_0008 = bytearray ( 00 )
    .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '85F90DFEA1D8027E1463E5CA971A250110A20DF0119D204A74220BC63516D15B' at D_0009
    .data D_0009 = bytearray ( 01 00 01 )
    .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=6_Align=2' '8C765CD796A40F961D239DC8D469917B278E18316FE8EE9BBE2A5737E294204D2' at D_0010
    .data D_0010 = bytearray ( 02 00 01 00 00 00 )
    .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12_Align=4' '8CA6EE1043DEFCFD05AA29DEE581CBC519E783E414A687D7C26AC6070D3F6DEE4' at D_0011
    .data D_0011 = bytearray ( 04 00 00 00 05 00 00 00 06 00 00 00 )
    .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=4_Align=2' '8FB20EF63CED4145FC2E983FFE597D1DCFF39154C3BF21F0FA9DDE6A0C50FDC92' at D_0012
    .data D_0012 = bytearray ( 61 00 62 00 )
    .field assembly static string[] '8FB20EF63CED4145FC2E983FFE597D1DCFF39154C3BF21F0FA9DDE6A0C50FDC9_B11'
    .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=24_Align=8' B2459BFF04E22EA853CC1FD839141F2DF0477F3B53301527974214A34A4DF8F78 at D_0013
    .data D_0013 = bytearray (
        00 00 00 00 00 01 00 00 FE FF FF FF FF FF FF FF
        03 00 00 00 00 00 00 00 )
    .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=6' B8D67A6D8CC795D34D6AF7BB47C9DCFB894E81CBDDA33BDC85D980C2BD6BBC0A at D_0014
    .data D_0014 = bytearray ( 01 00 03 04 05 06 )
    .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12_Align=4' CEC68AFEB3572A44829F6FC20DCF9C73A9DFCD19E604F8D9D4721656AF2CEB674 at D_0015
    .data D_0015 = bytearray ( 09 00 00 00 08 00 00 00 07 00 00 00 )
    .method assembly hidebysig static valuetype [System.Runtime]System.ReadOnlySpan`1<!!TElement> InlineArrayAsReadOnlySpan<TBuffer, TElement>([in] !!TBuffer& buffer, int32 length) cil managed
    {
        .param [1]
            .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 )
        .maxstack 8
        ldarg.0
        call !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsRef<!!TBuffer>(!!0&)
        call !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!TBuffer, !!TElement>(!!0&)
        ldarg.1
        call valuetype [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::CreateReadOnlySpan<!!TElement>(!!0&, int32)
        ret
    } // end of method <PrivateImplementationDetails>::InlineArrayAsReadOnlySpan
    .method assembly hidebysig static valuetype [System.Runtime]System.Span`1<!!TElement> InlineArrayAsSpan<TBuffer, TElement>(!!TBuffer& buffer, int32 length) cil managed
    {
        .maxstack 8
        ldarg.0
        call !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!TBuffer, !!TElement>(!!0&)
        ldarg.1
        call valuetype [System.Runtime]System.Span`1<!!0> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::CreateSpan<!!TElement>(!!0&, int32)
        ret
    } // end of method <PrivateImplementationDetails>::InlineArrayAsSpan
    .method assembly hidebysig static !!TElement& InlineArrayElementRef<TBuffer, TElement>(!!TBuffer& buffer, int32 index) cil managed
    {
        .maxstack 8
        ldarg.0
        call !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!TBuffer, !!TElement>(!!0&)
        ldarg.1
        call !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<!!TElement>(!!0&, int32)
        ret
    } // end of method <PrivateImplementationDetails>::InlineArrayElementRef
    .method assembly hidebysig static !!TElement& InlineArrayElementRefReadOnly<TBuffer, TElement>([in] !!TBuffer& buffer, int32 index) cil managed
    {
        .param [0]
            .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 )
        .param [1]
            .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 )
        .maxstack 8
        ldarg.0
        call !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsRef<!!TBuffer>(!!0&)
        call !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!TBuffer, !!TElement>(!!0&)
        ldarg.1
        call !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<!!TElement>(!!0&, int32)
        ret
    } // end of method <PrivateImplementationDetails>::InlineArrayElementRefReadOnly
    .method assembly hidebysig static !!TElement& InlineArrayFirstElementRef<TBuffer, TElement>(!!TBuffer& buffer) cil managed
    {
        .maxstack 8
        ldarg.0
        call !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!TBuffer, !!TElement>(!!0&)
        ret
    } // end of method <PrivateImplementationDetails>::InlineArrayFirstElementRef
    .class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=3'
        extends [System.Runtime]System.ValueType
    {
        .pack 1
        .size 3
    } // end of class __StaticArrayInitTypeSize=3
    .class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=4_Align=2'
        extends [System.Runtime]System.ValueType
    {
        .pack 2
        .size 4
    } // end of class __StaticArrayInitTypeSize=4_Align=2
    .class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=6'
        extends [System.Runtime]System.ValueType
    {
        .pack 1
        .size 6
    } // end of class __StaticArrayInitTypeSize=6
    .class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=6_Align=2'
        extends [System.Runtime]System.ValueType
    {
        .pack 2
        .size 6
    } // end of class __StaticArrayInitTypeSize=6_Align=2
    .class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=12_Align=4'
        extends [System.Runtime]System.ValueType
    {
        .pack 4
        .size 12
    } // end of class __StaticArrayInitTypeSize=12_Align=4
    .class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=16_Align=8'
        extends [System.Runtime]System.ValueType
    {
        .pack 8
        .size 16
    } // end of class __StaticArrayInitTypeSize=16_Align=8
    .class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=20_Align=4'
        extends [System.Runtime]System.ValueType
    {
        .pack 4
        .size 20
    } // end of class __StaticArrayInitTypeSize=20_Align=4
    .class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=24_Align=8'
        extends [System.Runtime]System.ValueType
    {
        .pack 8
        .size 24
    } // end of class __StaticArrayInitTypeSize=24_Align=8
    .class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=48_Align=8'
        extends [System.Runtime]System.ValueType
    {
        .pack 8
        .size 48
    } // end of class __StaticArrayInitTypeSize=48_Align=8
} // end of class <PrivateImplementationDetails>
