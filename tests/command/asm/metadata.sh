# The rarer parts of the grammar survive assembling and disassembling, and then stay as they are.
"$HOIST" dis metadata.il | tee "$SCRATCH/first.il"
"$HOIST" dis "$SCRATCH/first.il" | diff "$SCRATCH/first.il" -
