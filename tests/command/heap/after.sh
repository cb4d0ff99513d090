# Programs that never end: a worker that spins while Main waits, and a Main that sleeps.
"$HOIST" heap --after 1 spinning.cs | sed -n 's/^\(Snapshot 1, .*\): .*/\1/; 2,8p'
"$HOIST" heap --after 1 spinning.cs -- sleep | sed -n 's/^\(Snapshot 1, .*\): .*/\1/; 2,6p'
"$HOIST" heap --after soon spinning.cs 2>&1 | head -n 1
