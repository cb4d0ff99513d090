"$HOIST" run chain-and-ring.cs
