// A method of the library that is called without callvirt still gets no null object.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .try {
            ldnull
            call instance string [System.Runtime]System.String::ToUpperInvariant()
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
