// Keeps the rule: a member is named through its own type, not through a type parameter.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Show<class T>(!!T item) {
        ldarg item
        box !!T
        callvirt instance string [System.Runtime]System.Object::ToString()
        call void [System.Console]System.Console::WriteLine(string)
        ret
    }
    .method static void Main() {
        .entrypoint
        ldstr "shown"
        call void Program::Show<string>(!!0)
        ret
    }
}
