// A box that receives a tail call is really made, since the frame goes.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Bad extends [System.Runtime]System.Object {
    .method public static float64 Go(float64 s) {
        ldarg.0
        tail.
        call float64 [System.Runtime]System.Math::Sqrt(float64)
        ret
    }
    .method public static object Cell(int32 s) {
        ldarga 0
        ldind.i4
        box int32
        tail.
        callvirt instance string [System.Runtime]System.Object::ToString()
        ret
    }
}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .try {
            ldc.r8 4
            call float64 Bad::Go(float64)
            box float64
            call void [System.Console]System.Console::WriteLine(object)
            ldc.i4.1
            call object Bad::Cell(int32)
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
