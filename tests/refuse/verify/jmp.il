// Breaks the rule: a method passes control on by a tail call, not by jmp.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Hello() {
        ldstr "hello"
        call void [System.Console]System.Console::WriteLine(string)
        ret
    }
    .method static void Pass() {
        jmp void Program::Hello()
    }
    .method static void Main() {
        .entrypoint
        call void Program::Pass()
        ret
    }
}
