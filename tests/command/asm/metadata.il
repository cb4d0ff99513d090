.module extern libc
.assembly extern Parts as P { .ver 1:2:3:4 .locale "pl" }
.assembly Whole {
    .permissionset reqmin = { [P]Permit = { property bool 'On' = bool(true) } }
}
.class extern forwarder Old.Name { .assembly extern P }
.mresource public notes.txt { .data = ( 68 69 ) }
.module Whole.dll
.namespace Shop {
    .class public explicit value Union<+ class .ctor ([P]IOne) T> implements [P]ITwo {
        .custom instance void [P]Mark::.ctor(int32[], object) = { int32[2](1 2) object(string('x')) field type 'Of' = type(Shop.Thing) }
        .param constraint T, [P]IOne
        .custom instance void [P]Mark::.ctor()
        .interfaceimpl type [P]ITwo
        .custom instance void [P]Mark::.ctor()
        .field [4] public marshal(int32[2+1]) int32[0...,1...5] 'value'
        .field static literal float32 Half = float32(0.5)
        .field static method unmanaged cdecl void* *(int32 modopt([P]Const)) pointer
        .method static pinvokeimpl("libc" cdecl) int32 abs([in] int32 marshal(int32) n) preservesig {}
        .method static vararg void Log(string, [opt] char mark) {
            .param [2] = char(0x21)
            ldstr bytearray (00 D8)
            ldc.i4.0
            ldc.r8 -0.0
            call vararg void Shop.Union::Log(string, char, ..., float64)
            ldtoken method void *(int32)
            pop
          first:
            leave.s out
          out:
            ret
          last:
            endfinally
          end:
            .try first to out fault handler last to end
        }
        .event [P]Handler Changed { .other vararg void Shop.Union::Log(string, char) }
    }
}
