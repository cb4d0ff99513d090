# What the tests of limits share.
cd "$SCRATCH" || exit

# repeat COUNT TEXT: that many lines, in which % is a count from 0, and @ is one more.
repeat() {
    awk -v count="$1" -v text="$2" 'BEGIN {
        parts = split(text, part, /[%@]/)
        for (i = 0; i < count; i++) {
            at = 0
            for (p = 1; p < parts; p++) {
                at += length(part[p]) + 1
                printf "%s%d", part[p], i + (substr(text, at, 1) == "@")
            }
            print part[parts]
        }
    }'
}

# A build with the sanitizers, or an emulator, cannot start with so few addresses.
memory=1500000
(ulimit -v $memory && "$HOIST" --version && :) >/dev/null 2>&1 || memory=unlimited

# try FILE [COMMAND]: runs the file under `ulimit -v` and `timeout`, and shows how it ends.
try() {
    (ulimit -v $memory && timeout 300 "$HOIST" "${2:-run}" "$1" >out 2>&1)
    echo "$1: status $?, $(sed -n '1{s/^.*: error //;p;}' out)"
}
