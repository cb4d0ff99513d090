// A span over a null pointer throws, before a C routine can read through it.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .locals init (char& none, valuetype [System.Runtime]System.Span`1<char> span)
        .try {
            ldloc none
            newobj instance void valuetype [System.Runtime]System.Span`1<char>::.ctor(!0&)
            stloc span
            ldloca span
            call instance !0[] valuetype [System.Runtime]System.Span`1<char>::ToArray()
            pop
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
