// The library calls no method through a null reference that it was given.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .locals init (valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler& none)
        .try {
            ldnull
            ldloc none
            call string [System.Runtime]System.String::Create(class [System.Runtime]System.IFormatProvider,
                valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler&)
            pop
            leave.s done
        } catch [System.Runtime]System.NullReferenceException {
            pop
            ldstr "null"
            call void [System.Console]System.Console::WriteLine(string)
            leave.s done
        }
      done:
        ret
    }
}
