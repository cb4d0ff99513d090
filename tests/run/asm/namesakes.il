// Two nested classes of one name, in the other order than their uses; a Main that only its
// display class places; a method that only its `this` places; a handler that ends its method.
.class nested private '<>c' {
    .method public static string Right() { ldstr "right" ret }
}
.class nested private '<>c' {
    .method public static string Left() { ldstr "left" ret }
}
.class public Shop.Base {
    .method public instance void .ctor() { ldarg.0 call instance void object::.ctor() ret }
    .method public static void Inherited() { ldstr "inherited" call void System.Console::WriteLine(string) ret }
}
.class public Shop.Tag extends Shop.Base {
    .field private int32 number
    .method public instance void .ctor() { ldarg.0 call instance void Shop.Base::.ctor() ret }
}
.method public virtual instance string ToString() {
    ldarg.0
    ldflda int32 Shop.Tag::number
    call instance string int32::ToString()
    ret
}
.method public static void Show() {
    IL_0000: br.s IL_0003
    IL_0002: ret
    IL_0003: call string Other/'<>c'::Right()
    IL_0008: call void System.Console::WriteLine(string)
    IL_000d: leave.s IL_0002
    IL_000f: endfinally
    .try IL_0003-IL_000f finally IL_000f-IL_0010
}
.method private static void Main() {
    call string Shop.Till/'<>c'::Left()
    call void System.Console::WriteLine(string)
    call void Other::Show()
    call void Shop.Tag::Inherited()
    newobj instance void Shop.Tag::.ctor()
    call void System.Console::WriteLine(object)
    ret
}
