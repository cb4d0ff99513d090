// Breaks the rule: a P/Invoke method may be declared, but not called.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static pinvokeimpl("libc") int32 getpid() preservesig { }
    .method static void Main() {
        .entrypoint
        call int32 Program::getpid()
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
