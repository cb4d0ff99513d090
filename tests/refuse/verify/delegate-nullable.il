// Breaks the rule: no delegate runs a Nullable's own method, since a box holds only the value.
.class Program extends [System.Runtime]System.Object {
    .method static void Bind<(valuetype [System.Runtime]System.Nullable`1<int32>) T>(!!T number) {
        ldarg.0
        box !!T
        ldftn instance !0 valuetype [System.Runtime]System.Nullable`1<int32>::GetValueOrDefault()
        newobj instance void class [System.Runtime]System.Func`1<int32>::.ctor(object, native int)
        pop
        ret
    }
    .method static void Main() {
        .entrypoint
        ret
    }
}
