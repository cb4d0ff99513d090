"$HOIST" bench shop.cs --list
"$HOIST" bench shop.cs --job dry --json | grep -E '"(MethodTitle|Memory)"' | sed 's/"TotalOp[^,]*, //; s/, "BytesInCore.*//'
"$HOIST" bench shop.cs --job dry --filter '*Copy*10*' --csv | cut -c 1-26
"$HOIST" bench shop.cs --job dry --filter '*Copy*10*' | sed -n 3p | cut -c 1-24
"$HOIST" bench shop.cs --filter Nothing
"$HOIST" bench ../counting/pair.cs
"$HOIST" run shop.cs 2>&1 | head -n 1
