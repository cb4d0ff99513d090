// Breaks the rule: control does not run past the last instruction.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Greet() {
        ldstr "hello"
        call void [System.Console]System.Console::WriteLine(string)
    }
    .method static void Main() {
        .entrypoint
        call void Program::Greet()
        ret
    }
}
