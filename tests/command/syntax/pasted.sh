"$HOIST" run excerpt.cs
"$HOIST" run lone-method.cs
