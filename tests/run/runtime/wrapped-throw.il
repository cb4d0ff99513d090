// This assembly asks to see a thrown string as a RuntimeWrappedException.
.assembly extern System.Runtime { }
.assembly extern System.Console { }
.assembly wrapped
{
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor()
        = (01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78 63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01)
}

.method static void Main()
{
    .entrypoint
    .try
    {
        .try
        {
            ldstr "thrown"
            throw
        }
        catch [System.Runtime]System.String
        {
            call void [System.Console]System.Console::WriteLine(string)
            leave done
        }
    }
    catch [System.Runtime]System.Exception
    {
        dup
        callvirt instance string [System.Runtime]System.Exception::get_Message()
        call void [System.Console]System.Console::WriteLine(string)
        dup
        callvirt instance int32 [System.Runtime]System.Exception::get_HResult()
        call void [System.Console]System.Console::WriteLine(int32)
        castclass [System.Runtime]System.Runtime.CompilerServices.RuntimeWrappedException
        callvirt instance object [System.Runtime]System.Runtime.CompilerServices.RuntimeWrappedException::get_WrappedException()
        call void [System.Console]System.Console::WriteLine(object)
        leave done
    }
done:
    ret
}
