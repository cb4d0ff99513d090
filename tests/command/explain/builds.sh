# Folders, several assemblies, projects, and source that needs packages.
mkdir "$SCRATCH/bin" "$SCRATCH/empty" "$SCRATCH/my app"
cp cases/cycle.cs cases/keeps-this.cs "$SCRATCH"
cd "$SCRATCH"
"$HOIST" compile cycle.cs -o bin/rings.dll
"$HOIST" compile keeps-this.cs -o bin/panels.dll
"$HOIST" compile cycle.cs -o bin/package.dll
rm bin/package.pdb
echo 'not .NET' >bin/native.dll
"$HOIST" explain bin 2>&1 >report.txt
sed '/^To see/q' report.txt
"$HOIST" explain bin/package.dll bin/rings.dll --filter GreetOnce --json | grep '"kind": "cycle"'
"$HOIST" explain bin/package.dll --filter GreetOnce | grep warning
touch 'my app/Bob'\''s.csproj'
echo 'using Newtonsoft.Json;' >needs.cs
for input in empty 'my app' needs.cs; do
    "$HOIST" explain "$input"
    echo "status $?"
done
