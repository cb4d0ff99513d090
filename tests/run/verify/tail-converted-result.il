// A tail call's result is converted to the caller's type.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Bad extends [System.Runtime]System.Object {
    .method public static int32 Wide() {
        ldc.i4 -1000
        ret
    }
    .method public static int8 Go() {
        tail.
        call int32 Bad::Wide()
        ret
    }
    .method public static native int Nat() {
        tail.
        call int32 Bad::Wide()
        ret
    }
    .method public static float32 Real() {
        ldc.r8 1.5
        tail.
        call float64 [System.Runtime]System.Math::Abs(float64)
        ret
    }
}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .try {
            call int8 Bad::Go()
            box int32
            call void [System.Console]System.Console::WriteLine(object)
            call float32 Bad::Real()
            box float32
            call void [System.Console]System.Console::WriteLine(object)
            call native int Bad::Nat()
            box native int
            call void [System.Console]System.Console::WriteLine(object)
            leave done
        } catch [System.Runtime]System.Exception {
            callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
            call void [System.Console]System.Console::WriteLine(object)
            leave done
        }
      done:
        ret
    }
}
