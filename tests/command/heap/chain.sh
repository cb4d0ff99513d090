# Far along a chain of different lambdas the bytes are still exact, and the path has a gap.
chain() {
    echo "class Program { static Func<int> last; static byte[] data = new byte[1000];"
    i=2
    while [ $i -le 61 ]; do
        echo "static void M$i() { var before = last; $1 last = () => before() $2; }"
        i=$((i + 1))
    done
    echo "static void Main() {"
    while [ $((i -= 1)) -ge 2 ]; do echo "M$i();"; done
    echo "data = null; } }"
}
cd "$SCRATCH"
# Each link is a delegate of 64 bytes and an environment of 24, or of 32 with the array of 1,024.
chain '' '' >plain.cs
chain 'var mine = data;' '+ mine.Length' >sharing.cs
for file in plain.cs sharing.cs; do
    "$HOIST" heap $file --json 2>/dev/null >report.json
    sed -En 's/.*"line": (2|3|30|61), "count": 1, "retainedBytes": ([0-9]*).*/\1 \2/p' report.json
done
grep '"path".*plain.cs:61\|"path".*sharing.cs:61' report.json | tail -1
