// Breaks the rule: a span over constant data is no longer than the data.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.data Digits = bytearray (03 01 04 01)
.class Program extends [System.Runtime]System.Object {
    .field static int32 digits at Digits
    .method static void Main() {
        .entrypoint
        .locals init (valuetype [System.Runtime]System.ReadOnlySpan`1<uint8> made)
        ldsflda int32 Program::digits
        ldc.i4.5
        newobj instance void valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*, int32)
        stloc made
        ldloca made
        call instance int32 valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::get_Length()
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
