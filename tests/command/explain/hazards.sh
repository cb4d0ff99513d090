# Each `// hazard: KIND, not KIND` comment in cases/ must hold, in Release and after compiling.
check() {
    "$HOIST" explain "$2" --json |
        sed -n 's/.*"kind": "\([a-z-]*\)", "file": "[^"]*", "line": \([0-9]*\).*"method".*/\2 \1/p' >"$SCRATCH/found"
    awk -v found="$SCRATCH/found" -v name="$3" '
        BEGIN { while ((getline row < found) > 0) reported[row] = 1 }
        sub(/.*\/\/ hazard: /, "") {
            for (i = split($0, labels, /, /); i > 0; i--) {
                absent = sub(/^not /, "", labels[i])
                if (((FNR " " labels[i]) in reported) != absent) right++
                else print name ":" FNR ": " labels[i] (absent ? " is a false alarm" : " is missed")
            }
        }
        END { print name ": " right + 0 " labels hold" }' "$1"
}
for file in cases/*.cs; do
    check "$file" "$file" "$file"
done
"$HOIST" compile cases/following.cs -o "$SCRATCH/following.dll"
check cases/following.cs "$SCRATCH/following.dll" following.dll
