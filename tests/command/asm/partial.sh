# explain reads what there is of a listing that is cut short.
cd "$SCRATCH" || exit
cat >part.il <<'END'
.method static class [mscorlib]System.Action Make(int32 n) {
    newobj instance void Program/'<>c__DisplayClass0_0'::.ctor()
    ldftn instance void Program/'<>c__DisplayClass0_0'::'<Make>b__0'()
    newobj instance void [mscorlib]System.Action::.ctor(object, native int)
    ...
    ret
}
.class nested private '<>c__DisplayClass0_0' {
    .field public int32 n
    .method assembly instance void '<Make>b__0'() { ... }
}
END
"$HOIST" explain part.il >report.txt
echo "status $?"
grep -c 'Make' report.txt | sed 's/^[1-9][0-9]*$/Make is explained/'
