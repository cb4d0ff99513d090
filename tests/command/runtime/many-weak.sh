"$HOIST" run --max-heap 1M --check-heap many-weak.cs
