"$HOIST" lower counter.cs
"$HOIST" lower --names roslyn counter.cs
