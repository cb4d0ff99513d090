try() {
    "$HOIST" "$@"
    echo "status $?"
}
cd "$SCRATCH" || exit
echo 'Console.WriteLine(string.Join("+", args));' >args.cs
try rnu args.cs
try args.cs
try run --alocs args.cs
try run --engine jit args.cs
try run --max-heap lots args.cs
try run
try run missing.cs
try run args.cs -- a --help
try run - -- piped <args.cs
try compile args.cs
echo 'int x = ;' >wrong.cs
try compile wrong.cs -o wrong.dll
try compile args.cs -o args.dll
head -c 700 args.dll >cut.dll
try run cut.dll
try run args.cs args.dll
ls args* wrong*
