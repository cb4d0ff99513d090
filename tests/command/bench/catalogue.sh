# The bytes, environments and delegates of each pattern; the times differ from run to run.
"$HOIST" bench --job dry --csv | sed 's/,[^,]*,[^,]*\(,[^,]*,[^,]*,[^,]*\),[^,]*$/\1/'
