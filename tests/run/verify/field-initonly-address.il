// Keeps the rule: the library's initonly references are not written through a pointer.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldsflda string [System.Runtime]System.String::Empty
        ldind.ref
        callvirt instance int32 [System.Runtime]System.String::get_Length()
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
