# --filter, --fail-on, --no-closures, --baseline and --sarif.
cp cases/cycle.cs "$SCRATCH/a b.cs"
cp cases/allocates-in-loop.cs "$SCRATCH/loops.cs"
cd "$SCRATCH"
run() {
    echo "-- $*"
    "$HOIST" explain "$@" 2>&1 >report.txt
    echo "status $?"
}
for name in Gauge.Hits 'Gauge.*Hoisted,Shapes' '<Rising>b__0' 'Gauge+<>c__DisplayClass5_0' \
    '   at Gauge.<>c__DisplayClass5_0.<Above>b__0(Int32 day, Int32 other)' 'loops!Gauge::<Alarms>b__6_0' Absent; do
    echo "$name:" $("$HOIST" explain loops.cs --filter "$name" | sed -n 's/, in loops.cs$//p; /^No method/p')
done
run loops.cs --fail-on cycle,keeps-this
run loops.cs --fail-on allocates-in-loop --filter Rising
run loops.cs --fail-on cycles
run loops.cs --no-closures HitsDirectly,Shapes,IsEven
run loops.cs --no-closures Gauge.Above
run loops.cs --no-closures Guage

"$HOIST" explain loops.cs --json >base.json
sed 's/^class Gauge/\n\n&/; s/^    readonly int alarm/    int shift;\n&/' loops.cs >moved.cs
run moved.cs --baseline base.json
tail -2 report.txt
sed 's/score += week.Count(IsAlarm);/& &/' moved.cs >worse.cs
run worse.cs --baseline base.json
run worse.cs --baseline base.json --fail-on cycle
echo '{}' >empty.json
run loops.cs --baseline empty.json

run "a b.cs" --filter GreetOnce --sarif out.sarif
sed -n '/"results"/,$p' out.sarif
