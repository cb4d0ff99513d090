// Breaks the rule: arguments have the types of the parameters.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldc.i4.5
        call void [System.Console]System.Console::WriteLine(object)
        ret
    }
}
