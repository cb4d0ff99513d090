// Keeps the rule: a delegate's covariant parameter is only returned.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly Rule {}
.class sealed Sink`1<-T> extends [System.Runtime]System.MulticastDelegate {
    .method public specialname rtspecialname instance void .ctor(object target, native int address) runtime managed { }
    .method public virtual instance void Invoke(!T item) runtime managed { }
}
.class Program extends [System.Runtime]System.Object {
    .method static void Main() {
        .entrypoint
        ldstr "loaded"
        call void [System.Console]System.Console::WriteLine(string)
        ret
    }
}
