"$HOIST" bench shop.cs --job dry --filter Copy --max-allocated 32 >/dev/null
echo "status $?"
"$HOIST" bench shop.cs --job dry --filter Copy --json >"$SCRATCH/saved.json"
"$HOIST" bench shop.cs --job dry --filter Copy --baseline "$SCRATCH/saved.json" >/dev/null
echo "status $?"
cd "$SCRATCH" || exit
sed 's/int\[items.Length\]/int[items.Length + 2]/' "$OLDPWD/shop.cs" >shop.cs
"$HOIST" bench shop.cs --job dry --filter Copy --baseline saved.json >/dev/null
echo "status $?"
echo '{"Benchmarks": [1,]}' >saved.json
"$HOIST" bench shop.cs --baseline saved.json
echo "status $?"
