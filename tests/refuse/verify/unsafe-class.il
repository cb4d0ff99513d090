// Breaks the rule: Unsafe is not called outside the helpers for inline arrays.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldstr "text"
        call !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<string>(object)
        call void [System.Console]System.Console::WriteLine(string)
        ret
    }
}
