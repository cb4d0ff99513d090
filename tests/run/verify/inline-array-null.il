// An element of a null inline array is no pointer.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class sequential sealed Two extends [System.Runtime]System.ValueType {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = (01 00 02 00 00 00 00 00)
    .field private int32 element
}
.class sealed '<PrivateImplementationDetails>' extends [System.Runtime]System.Object {
    .method assembly static !!TElement& InlineArrayElementRef<TBuffer, TElement>(!!TBuffer& buffer, int32 index) {
        ldarg.0
        call !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!TBuffer, !!TElement>(!!0&)
        ldarg.1
        call !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<!!TElement>(!!0&, int32)
        ret
    }
}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        .locals init (valuetype Two& none)
        .try {
            ldloc none
            ldc.i4.1
            call !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<valuetype Two, int32>(!!0&, int32)
            ldind.i4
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
