# A stand-in answers as the harness does on .NET: 5 ns and 1,000 bytes for each call.
mkdir "$SCRATCH/bin" "$SCRATCH/tmp" "$SCRATCH/empty"
cat >"$SCRATCH/bin/dotnet" <<'END'
#!/bin/sh
[ -s "$1" ] && [ -s "$2" ] && [ -s "${1%.dll}.runtimeconfig.json" ] || exit 9
[ "$STAND_IN" = values ] && echo "$8 ${10} ${12} ${14}" >&2
echo 10.0.1
while read -r request calls; do
    case $STAND_IN:$request in
    fails:run) echo 'It broke.' >&2; exit 3 ;;
    leaves:run) exit 0 ;;
    babbles:run) echo hello ;;
    stops:run) kill -TERM "$PPID" ;;
    *:run) echo "$((calls * 7)) $((calls * 1000))" ;;
    *) echo "$((calls * 2)) 0" ;;
    esac
done
END
chmod +x "$SCRATCH/bin/dotnet"
export PATH="$SCRATCH/bin:$PATH" TMPDIR="$SCRATCH/tmp"
bench() { "$HOIST" bench shop.cs --job dry "$@"; }

bench --runtimes dotnet --filter '*.[CP]*Size: 2,*'
bench --runtimes hoist,dotnet --filter '*Pair*10*' --csv | cut -d , -f 1,2,8-
STAND_IN=values bench --runtimes dotnet --filter '*Wait*10*' >/dev/null
bench --runtimes hoist,dotnet --filter '*Pair*10*' --json --html "$SCRATCH/page.html" >"$SCRATCH/saved.json"
grep -E '"(Runtime|Memory)"' "$SCRATCH/saved.json" | sed 's/"TotalOp[^,]*, //; s/"BytesInCore.*/.../'
grep -o -E '>(hoist|.NET 10.0.1)<|B kept' "$SCRATCH/page.html"

echo 'Gates look only at hoist.'
bench --runtimes hoist,dotnet --filter '*Pair*10*' --max-allocated 84 --baseline "$SCRATCH/saved.json" >/dev/null
echo "status $?"
bench --runtimes dotnet --filter '*Pair*10*' --json >"$SCRATCH/saved.json"
bench --filter '*Pair*10*' --baseline "$SCRATCH/saved.json" >/dev/null
bench --runtimes dotnet --max-allocated 84

for STAND_IN in fails leaves babbles; do
    export STAND_IN
    bench --runtimes hoist,dotnet
    echo "status $?"
done
{ STAND_IN=stops bench --runtimes dotnet; } 2>/dev/null
echo "status $?"
(PATH="$SCRATCH/empty" bench --runtimes hoist,dotnet)
(TMPDIR="$SCRATCH/absent" bench --runtimes dotnet)
echo "left behind: $(ls -A "$SCRATCH/tmp")"
