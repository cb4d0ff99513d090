// Keeps the rule: a type parameter has only the methods of its constraints.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static int32 Order<([System.Runtime]System.IComparable) T>(!!T item) {
        ldarga item
        ldnull
        constrained. !!T
        callvirt instance int32 [System.Runtime]System.IComparable::CompareTo(object)
        ret
    }
    .method static void Main() {
        .entrypoint
        ldc.i4.4
        call int32 Program::Order<int32>(!!0)
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
