# Each `// retains: N closures, LEAST..MOST bytes` comment must hold in the first snapshot.
for file in sharing.cs letting-go.cs; do
    "$HOIST" heap $file --json 2>/dev/null |
        sed -n '/"cycles"/q; s/.*"line": \([0-9]*\), "count": \([0-9]*\), "retainedBytes": \([0-9]*\).*/\1 \2 \3/p' |
        awk -v name=$file '
            FILENAME != name { count[$1] = $2; bytes[$1] = $3; next }
            sub(/.*\/\/ retains: /, "") {
                split($3, range, /\.\./)
                if (count[FNR] == $1 && bytes[FNR] >= range[1] && bytes[FNR] <= range[2]) right++
                else print name ":" FNR ": " count[FNR] + 0 " closures, " bytes[FNR] + 0 " bytes"
            }
            END { print name ": " right + 0 " labels hold" }' - $file
done
