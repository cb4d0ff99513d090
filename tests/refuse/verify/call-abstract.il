// Breaks the rule: an abstract method is called only virtually.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldstr "a"
        ldstr "a"
        call instance int32 [System.Runtime]System.IComparable::CompareTo(object)
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
