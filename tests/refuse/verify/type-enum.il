// Breaks the rule: an enum has one instance field, an integer.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class sealed Shade extends [System.Runtime]System.Enum {
    .field public specialname rtspecialname string value__
}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        sizeof Shade
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
