// Uses three things that hoist's library lacks, and reaches the first if it is given an argument.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Missing {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main(string[] args) {
        .entrypoint
        ldstr "started"
        call void [System.Console]System.Console::WriteLine(string)
        ldarg.0
        ldlen
        brfalse done
        ldstr "notes.txt"
        call string [System.Runtime]System.IO.File::ReadAllText(string)
        call string [System.Runtime]System.String::NoSuchMethod(string)
        pop
        ldsfld int32 [System.Runtime]System.Math::NoSuchField
        pop
      done:
        ret
    }
}
