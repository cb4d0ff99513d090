# `verify` lists all that is missing; `run` fails only on what it reaches.
"$HOIST" verify missing.il 2>&1 | grep error
"$HOIST" run missing.il
echo "status $?"
"$HOIST" run missing.il -- reach 2>"$SCRATCH/err"
echo "status $?"
head -n 1 "$SCRATCH/err"

awk 'BEGIN { for (i = 0; i < 150; i++) print "call void [System.Runtime]System.Math::Absent" i "()" }' >"$SCRATCH/calls"
sed "/^      done:/r $SCRATCH/calls" missing.il >"$SCRATCH/many.il"
"$HOIST" verify "$SCRATCH/many.il" 2>&1 | grep -c HOIST3101
