for options in "" "--engine interp" "--check-heap"; do
    "$HOIST" run --max-heap 2M $options max-heap.cs
done
