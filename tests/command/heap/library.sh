"$HOIST" heap library.cs | sed 's/^\(Snapshot .*\): .*/\1/'
