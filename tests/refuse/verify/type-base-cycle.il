// Breaks the rule: no class is its own base.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class First extends Second {
}
.class Second extends First {
}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldstr "loaded"
        call void [System.Console]System.Console::WriteLine(string)
        ret
    }
}
