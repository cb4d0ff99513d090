// Reflector shows a class as an outline, and each method by itself. It declares Box<T> without
// its `1, gives .override no signature, and shows a field's data in place.
.class private auto ansi beforefieldinit Box<T>
    extends [mscorlib]System.Object
    implements [mscorlib]System.IEquatable`1<int32>
{
    .method public hidebysig specialname rtspecialname instance void .ctor() cil managed
    {
    }

    .method private hidebysig newslot virtual final instance bool System.IEquatable<System.Int32>.Equals(int32 other) cil managed
    {
    }

    .method public hidebysig instance void NeverShown() cil managed
    {
    }

    .field private int32 <Size>k__BackingField
}

.method public hidebysig specialname rtspecialname instance void .ctor() cil managed
{
    L_0000: ldarg.0
    L_0001: ldc.i4.7
    L_0002: stfld int32 Box`1<!T>::<Size>k__BackingField
    L_0007: ldarg.0
    L_0008: call instance void [mscorlib]System.Object::.ctor()
    L_000d: ret
}

.method private hidebysig newslot virtual final instance bool System.IEquatable<System.Int32>.Equals(int32 other) cil managed
{
    .override [mscorlib]System.IEquatable`1::Equals
    L_0000: ldarg.0
    L_0001: ldfld int32 Box`1<!T>::<Size>k__BackingField
    L_0006: ldarg.1
    L_0007: ceq
    L_0009: ret
}

.class private auto ansi <PrivateImplementationDetails>{5B0E1C9A-1111-2222-3333-444455556666}
    extends [mscorlib]System.Object
{
    .custom instance void [mscorlib]System.ObsoleteAttribute::.ctor(string, bool) = { string('old') bool(false) }
    .field assembly static valuetype <PrivateImplementationDetails>{5B0E1C9A-1111-2222-3333-444455556666}/__StaticArrayInitTypeSize=12 $$method0x6000001-1 = ((01 00 00 00 02 00 00 00 2A 00 00 00))
    .class explicit ansi sealed nested assembly __StaticArrayInitTypeSize=12
        extends [mscorlib]System.ValueType
    {
        .pack 1
        .size 12
    }
}

.method private hidebysig static void Main() cil managed
{
    L_0000: newobj instance void Box`1<string>::.ctor()
    L_0005: ldc.i4.7
    L_0006: callvirt instance bool [mscorlib]System.IEquatable`1<int32>::Equals(!0)
    L_000b: call void [mscorlib]System.Console::WriteLine(bool)
    L_0010: ldc.i4.3
    L_0011: newarr int32
    L_0016: dup
    L_0017: ldtoken valuetype <PrivateImplementationDetails>{5B0E1C9A-1111-2222-3333-444455556666}/__StaticArrayInitTypeSize=12 <PrivateImplementationDetails>{5B0E1C9A-1111-2222-3333-444455556666}::$$method0x6000001-1
    L_001c: call void [mscorlib]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [mscorlib]System.Array, valuetype [mscorlib]System.RuntimeFieldHandle)
    L_0021: ldc.i4.2
    L_0022: ldelem.i4
    L_0023: call void [mscorlib]System.Console::WriteLine(int32)
    L_0028: leave.s L_002a
    L_002a: ret
}
