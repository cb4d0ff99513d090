// Keeps the rule: a pointer to a string is not a pointer to an object.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Fill(object& place) {
        ldarg.0
        ldstr "filled"
        stind.ref
        ret
    }
    .method static void Main() {
        .entrypoint
        .locals init (object item)
        ldloca item
        call void Program::Fill(object&)
        ldloc item
        call void [System.Console]System.Console::WriteLine(object)
        ret
    }
}
