# Methods that were inlined keep their place in the trace.
for options in "" "--engine interp" "--tier optimized"; do
    "$HOIST" run $options unhandled.cs > "$SCRATCH/output" 2>&1
    echo "status $?"
    sed 's/ in .*unhandled.cs/ in unhandled.cs/' "$SCRATCH/output"
done
