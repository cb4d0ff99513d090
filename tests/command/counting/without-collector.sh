# Counting alone frees forty million closures, and pairs of an environment and its cached delegate.
"$HOIST" run --cycles never --max-heap 1M ../../../bench/workloads/closures/loop-capture.cs
"$HOIST" run --cycles never --max-heap 1M cached.cs
# A recursive lambda is a cycle, which only the collector frees.
"$HOIST" run --cycles never --max-heap 1M recursive.cs 2>&1 | head -n 1
"$HOIST" run --max-heap 1M recursive.cs
