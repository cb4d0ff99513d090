// Keeps the rule: a local takes only values of its type.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .locals init (string text)
        ldstr "text"
        stloc text
        ldloc text
        call void [System.Console]System.Console::WriteLine(string)
        ret
    }
}
