// Breaks the rule: initobj clears a variable of its own type.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .locals init (int32 n)
        ldloca n
        initobj int64
        ldloc n
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
