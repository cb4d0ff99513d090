# Odd inputs are read, and no output replaces an input.
try() {
    "$HOIST" "$@" 2>&1
    echo "status $?"
}
cd "$SCRATCH" || exit
mkdir 'my folder'
echo 'int n = 1; Func<int> f = () => n; Console.WriteLine(f());' >app.cs
for copy in 'my folder/ZAŻÓŁĆ "1".CS' -dash.cs plain; do cp -- app.cs "$copy"; done
touch app.csproj
ln -s plain link
"$HOIST" explain app.cs --json >saved.json
try compile 'my folder/ZAŻÓŁĆ "1".CS' -o 'my folder/a b.dll'
try run 'my folder/a b.dll'
try verify -- -dash.cs
"$HOIST" run - <'my folder/a b.dll'
"$HOIST" dis - <app.cs | "$HOIST" run -
try run 'my folder'
try run app.csproj
printf '\177ELF\2' >launcher
try run launcher
try explain 'my folder/a b.dll' app.cs
try compile app.cs -o app.cs
try compile plain -o ./link
try compile app.cs -o -
try compile app.cs -o missing/app.dll
try explain --html app.cs plain
try explain --sarif 'my folder/a b.dll' app.cs
try explain app.cs --baseline saved.json --sarif ./saved.json
try explain app.cs --html both --sarif both
try heap plain --html plain
"$HOIST" heap app.cs --html missing/page.html >/dev/null
cmp app.cs plain && echo "the inputs are whole"
"$HOIST" explain app.cs --html link >/dev/null
[ -L link ] && head -n 1 plain
