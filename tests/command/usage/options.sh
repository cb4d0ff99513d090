# Help, mistyped commands and options, and options that are given twice.
try() {
    "$HOIST" "$@" 2>&1 >/dev/null
    echo "status $?"
}
cd ../../../docs/examples || exit
"$HOIST" --version | sed 's/[0-9][0-9.]*/VERSION/'
for command in $("$HOIST" --help | awk '/^  [a-z]/ { print $1 }'); do
    "$HOIST" "$command" --help | grep '^usage'
done
try --versoin
try disassemble report.cs
try --json explain report.cs
try run --json report.cs
try run --check report.cs
try run --hepl
try explain report.cs --html --json
try explain report.cs --fail-on unused-capture --fail-on cycle
try explain report.cs --fail-on cylce
try bench --json --csv
try dis --ir --filter Nothing report.cs
