# Each error is located in the listing, and suggests what was meant.
cd "$SCRATCH" || exit
try() {
    cat >case.il
    "$HOIST" asm case.il -o case.dll
    echo "status $?"
}
try <<'END'
.method static void Main() {
    .locals (int32 count)
    ldc.i4.s 300
    stloc cuont
    ldstrr "x"
    br.s dnoe
done:
    ret
}
END
try <<'END'
.class Env {
    .field int32 count
}
.method static void Main() {
    newobj instance void Env::.ctor()
    ldfld int64 Env::count
    ...
    call void Helper::Run()
    br.s IL_0040
END
try <<'END'
.method static void Main() {
    ldstr “curly”
}
END
try <<'END'
.method static void Main() {
    .maxstak 2
}
END
try <<'END'
.method static void Main() {
    ldstr "one"
    ldc.i4.1
    add
    ret
}
END
ls case.*
"$HOIST" asm --no-verify case.il -o case.dll && ls case.*
awk 'BEGIN { printf ".field int32"; for (i = 0; i < 1000; i++) printf "[]\n" }' | "$HOIST" run - 2>&1 | head -n 1
echo '.class A {}' | "$HOIST" run -
"$HOIST" verify - <<'END'
.method static void Main() {
    call void A::Go()
    call void B::Go()
    call void [mscorlib]System.Console::WriteLin()
    ret
}
.method static void Go() { ret }
.method static void Go() { nop ret }
END
