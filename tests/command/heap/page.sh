# The user's text stays text, and the graph has a box for each closure and environment.
"$HOIST" heap --html "$SCRATCH/page.html" markup.cs > /dev/null
grep -c '<script>alert' "$SCRATCH/page.html"
for wanted in '&lt;script&gt;alert' 'class="closure"' 'class="environment"'; do
    sed '/Snapshot 2/,$d' "$SCRATCH/page.html" | grep -o "$wanted" | wc -l | tr -d ' '
done
