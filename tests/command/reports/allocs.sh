# What the core library allocates for itself is its own affair.
for program in ../../../docs/examples/counters.cs ../counting/pair.cs; do
    "$HOIST" run --allocs $program 2>&1 | sed 's/^[0-9,]* of those/N of those/; s/: [0-9,]* bytes/: N bytes/'
done
