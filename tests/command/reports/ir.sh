"$HOIST" dis --ir closures.cs
# Inlining shows the closure for what it is, and then neither object is needed.
"$HOIST" dis --ir --tier optimized --filter Use closures.cs
