# The first snapshot of each case. The totals in its heading depend on the core library.
for case in held-elsewhere-too shared-environment this-in-static-event worker-that-never-ends; do
    "$HOIST" heap $case.cs | sed -n '/^Snapshot 2/q; s/^\(Snapshot 1, .*\): .*/\1/; /^Snapshot/,$p'
done
