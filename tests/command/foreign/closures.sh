# A closure is recognised whichever compiler wrote it.
for listing in mcs.il roslyn.il; do
    "$HOIST" run "$listing"
    "$HOIST" dis --ir "$listing" | grep -oE '(env|closure)\.[a-z]+' | sort -u
done
