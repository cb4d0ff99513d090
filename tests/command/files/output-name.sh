# A slip after -o must not replace the source.
cd "$SCRATCH" || exit
echo 'Console.WriteLine("still here");' >program.cs
"$HOIST" compile program.cs -o program.cs
"$HOIST" compile program.cs -o program.pdb
"$HOIST" run program.cs
