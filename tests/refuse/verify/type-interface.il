// Breaks the rule: a class implements only interfaces.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class IMarker extends [System.Runtime]System.Object {
}
.class Marked extends [System.Runtime]System.Object implements IMarker {
}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldstr "loaded"
        call void [System.Console]System.Console::WriteLine(string)
        ret
    }
}
