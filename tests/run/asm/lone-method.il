// A lone method is a program: no assembly, class, .entrypoint, .maxstack or scopes.
.method void hello() {
    .locals (int32 n)
    ldc.i4.3
    stloc n
again:
    ldloc n
    call void System.Console::WriteLine(int32)
    ldloc n ldc.i4.1 sub dup stloc n
    brtrue again
    ret
}
