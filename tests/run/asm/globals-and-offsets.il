// Global members, branches by offset, a .maxstack that is too small, and ways to write numbers.
.field static int32 total
.data primes = { int32(2), int32(3) }
.data int32(5) [2]
.field static int64 pair at primes

.method private static void add(int32 n) {
    .maxstack 1
    ldsfld int32 total
    ldarg n
    add
    stsfld int32 total
    ret
}

.method static void show(float64) {
    ldarg.s A_0
    call void [mscorlib]System.Console::WriteLine(float64)
    ret
}

.method static void Main() {
    br.s 6
    ldc.i4.1
    call void add(int32)
    ldc.i4.s 0xF6
    call void add(int32)
    ldsfld int32 total
    call void [mscorlib]System.Console::WriteLine(int32)
    ldsfld int64 pair
    call void [mscorlib]System.Console::WriteLine(int64)
    ldc.r8 1.e+002
    call void show(float64)
    ldc.r8 float64(0x4004000000000000)
    call void show(float64)
    ldc.r8 -1.#INF
    call void show(float64)
    ldc.r8 NaN
    call void show(float64)
    ldc.r4 (00 00 C0 3F)
    call void show(float64)
    ldstr "tab\there \101\u0042 \"q\" " + "joined\
        up"
    call void [mscorlib]System.Console::WriteLine(class [mscorlib]System.String)
    ret
}
