# Locals of more than 4 GB in all overflow the stack: their size must not wrap around.
{
    echo '[System.Runtime.CompilerServices.InlineArray(2097152)] struct Big { long first; }'
    echo 'class P { static void Touch(ref Big big) => big[5]++; static void Huge() {'
    for i in $(seq 257); do echo "Big b$i = default;"; done
    for i in $(seq 257); do echo "Touch(ref b$i);"; done
    echo '} static void Main() => Huge(); }'
} >"$SCRATCH/huge.cs"
for engine in "" "--engine interp"; do
    "$HOIST" run $engine "$SCRATCH/huge.cs" >"$SCRATCH/output" 2>&1
    echo "status $?: $(head -n 1 "$SCRATCH/output")"
done
