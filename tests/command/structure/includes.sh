# Includes run one way: no folders form a cycle, and each part uses only what it may.
cd ../../.. || exit
grep -r '^#include ".*/' --include='*.[ch]' vm asm compiler bench |
    sed 's|/[^/]*:#include "| |; s|/[^/]*".*||' | sort -u >"$SCRATCH/uses"
tsort "$SCRATCH/uses" >/dev/null
awk '
    BEGIN {
        allowed["vm"] = "vm"
        allowed["asm"] = "asm|vm/base|vm/image"
        allowed["compiler"] = "compiler|vm/base|vm/image"
        allowed["bench"] = "bench|vm|asm|compiler"
    }
    { split($1, path, "/"); checked[path[1]] }
    $2 !~ "^(" allowed[path[1]] ")(/|$)" { print $1 " may not include " $2 }
    END { for (part in checked) count++; print count " parts were checked" }' "$SCRATCH/uses"
