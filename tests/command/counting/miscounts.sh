# The heap check finds a release that is missing, and one too many.
for engine in '' interp; do
    for miscount in none missing extra; do
        "$HOIST" run ${engine:+--engine $engine} --check-heap --miscount $miscount pair.cs >/dev/null 2>"$SCRATCH/report"
        echo "${engine:-default}, $miscount: status $?"
        head -n 2 "$SCRATCH/report"
    done
done
