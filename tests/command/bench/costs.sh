# costs.json has the bytes that .NET measures.
for engine in '' interp; do
    "$HOIST" bench costs.cs ${engine:+--engine $engine} --job dry --json |
        sed -n 's/^ *"Method": \(".*"\),/\1/p; s/.*"BytesAllocatedPerOperation": \([0-9]*\).*/\1/p' | paste - - >"$SCRATCH/measured"
    sed -n 's/^ *\(".*"\): \([0-9]*\).*/\1 \2/p' costs.json | tr ' ' '\t' | diff - "$SCRATCH/measured" && wc -l <"$SCRATCH/measured"
done
