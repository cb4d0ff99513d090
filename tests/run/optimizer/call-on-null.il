// `call` may give a method null for `this`, although the method's usual code assumes an object.
.assembly extern mscorlib {}
.assembly CallOnNull {}
.class public Program extends [mscorlib]System.Object
{
    .field int32 number
    .method instance bool IsNull() { ldarg.0 ldnull ceq ret }
    .method instance int32 Read()
    {
        ldstr "entered"
        call void [mscorlib]System.Console::WriteLine(string)
        ldarg.0 ldfld int32 Program::number ret
    }
    .method static void Main()
    {
        .entrypoint
        ldnull call instance bool Program::IsNull()
        call void [mscorlib]System.Console::WriteLine(bool)
        .try { ldnull call instance int32 Program::Read() pop leave done }
        catch [mscorlib]System.NullReferenceException
        {
            pop ldstr "null" call void [mscorlib]System.Console::WriteLine(string) leave done
        }
    done:
        ret
    }
}
