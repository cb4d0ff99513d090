# `verify` lists all that is missing; `run` fails only on what it reaches.
"$HOIST" verify missing.il 2>&1 | grep error
"$HOIST" run missing.il
echo "status $?"
"$HOIST" run missing.il -- reach 2>"$SCRATCH/err"
echo "status $?"
head -n 1 "$SCRATCH/err"
