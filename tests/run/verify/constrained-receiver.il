// Keeps the rule: constrained. takes a pointer to its type.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .locals init (int32 n)
        ldloca n
        constrained. int32
        callvirt instance string [System.Runtime]System.Object::ToString()
        call void [System.Console]System.Console::WriteLine(string)
        ret
    }
}
