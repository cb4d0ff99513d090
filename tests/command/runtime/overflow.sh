# How deep the stack gets, and which of the two methods is on top, depend on the engine.
for engine in "" "--engine interp"; do
    "$HOIST" run $engine overflow.cs > "$SCRATCH/output" 2>&1
    echo "status $?"
    sed 's/Repeated [0-9]*/Repeated N/; s/P[io]ng/P_ng/' "$SCRATCH/output" | uniq |
        sed -n '1,6p; $p'
done
