# Only the report goes to standard output.
"$HOIST" heap --json --engine interp shared-environment.cs 2> "$SCRATCH/printed" | sed 's/"liveObjects".*//'
cat "$SCRATCH/printed"
