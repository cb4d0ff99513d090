// Keeps the rule: a P/Invoke method may be declared, but not called.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static pinvokeimpl("libc") int32 getpid() preservesig { }
    .method static void Main() {
        .entrypoint
        ldc.i4.0
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
