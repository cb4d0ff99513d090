// A pointer into a box keeps it alive across a tail call.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class sealed S extends [System.Runtime]System.ValueType {
    .field public string Text
    .method public virtual instance string ToString() {
        ldarg.0
        tail.
        call string S::Read(valuetype S&)
        ret
    }
    .method public static string Read(valuetype S& s) {
        ldarg.0
        ldfld string S::Text
        ret
    }
}
.class Bad extends [System.Runtime]System.Object {
    .method public static string Go(string text) {
        .locals init (valuetype S s)
        ldloca s
        ldarg.0
        stfld string S::Text
        ldloc s
        box S
        tail.
        callvirt instance string [System.Runtime]System.Object::ToString()
        ret
    }
}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .try {
            ldc.i4 120
            ldc.i4.5
            newobj instance void [System.Runtime]System.String::.ctor(char, int32)
            call string Bad::Go(string)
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
