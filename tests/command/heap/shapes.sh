# Nested scopes, structs, an async lambda, a long path, dead cycles, growth, and an async Main's end.
"$HOIST" heap shapes.cs | sed 's/^\(Snapshot .*\): .*/\1/; /^    lambda at shapes.cs:12: /q'
