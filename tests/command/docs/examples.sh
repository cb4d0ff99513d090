# Runs each `$ hoist ...` line of the docs. The lines shown under it must be in its output, in order;
# a line of three dots stands for any.
cd ../../.. || exit
PATH=$BUILD:$PATH
awk -v folder="$SCRATCH" '
    /^```/ { name = "" }
    /^\$ hoist / { name = folder "/" ++count; print substr($0, 3) > (name ".sh"); printf "" > (name ".shown"); next }
    name != "" && $0 !~ /^ *(\.\.\.)?$/ { print > (name ".shown") }' README.md docs/*.md
for example in "$SCRATCH"/*.sh; do
    sh "$example" 2>&1 | awk -v shown="${example%.sh}.shown" -v command="$(cat "$example")" '
        BEGIN { left = (getline wanted < shown) > 0 }
        left && $0 == wanted { left = (getline wanted < shown) > 0 }
        END { if (left) print command ": no line \"" wanted "\"" }'
done
[ -f "$SCRATCH/4.sh" ] && echo "the examples ran"
