# A full disk or a closed pipe is an error, and leaves the old output whole.
cd "$SCRATCH" || exit
echo 'Console.WriteLine("old");' >old.cs
echo 'for (;;) Console.WriteLine("again and again");' >endless.cs
"$HOIST" compile old.cs -o out.dll
(
    trap '' XFSZ
    ulimit -f 1
    export GCOV_PREFIX=/dev/null # a coverage build could not write its counts
    "$HOIST" compile endless.cs -o out.dll 2>&1
    echo "status $?"
) | grep -v '^profiling:'
"$HOIST" run out.dll
ls

for command in "run old.cs" "run endless.cs" "dis old.cs" "lower old.cs"; do
    "$HOIST" $command >/dev/full 2>err
    echo "$command: status $?, $(head -n 1 err)"
done

(
    trap '' PIPE
    "$HOIST" run endless.cs 2>err
    echo "status $?, $(head -n 1 err)" >status
) | head -n 1
cat status
