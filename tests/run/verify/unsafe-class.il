// Keeps the rule: Unsafe is not called outside the helpers for inline arrays.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldstr "text"
        castclass [System.Runtime]System.String
        call void [System.Console]System.Console::WriteLine(string)
        ret
    }
}
