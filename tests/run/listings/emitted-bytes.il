// .emitbyte spells instructions, and .permission is kept as metadata.
.assembly extern mscorlib {}
.assembly EmittedBytes {}
.class public Program extends [mscorlib]System.Object
{
    .permission demand [mscorlib]System.Security.Permissions.SecurityPermissionAttribute (Execution = true, "Flags" = 8)
    .method static void Main()
    {
        .entrypoint
        .emitbyte 0x1F .emitbyte 0xFB
        .emitbyte 0x25
        call void [mscorlib]System.Console::WriteLine(int32)
        ldc.i4.s -5
        .emitbyte 0xFE .emitbyte 0x01
        call void [mscorlib]System.Console::WriteLine(bool)
        .emitbyte 0x2A
    }
}
