// Keeps the rule: a tail call takes no pointer into the frame that it ends.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static int32 Read(int32& place) {
        ldarg.0
        ldind.i4
        ret
    }
    .method static int32 Pass(int32& place) {
        .locals init (int32 own)
        ldarg place
        tail.
        call int32 Program::Read(int32&)
        ret
    }
    .method static void Main() {
        .entrypoint
        .locals init (int32 n)
        ldloca n
        call int32 Program::Pass(int32&)
        call void [System.Console]System.Console::WriteLine(int32)
        ret
    }
}
