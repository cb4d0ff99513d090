# The man page and the completion are made from the help, and must have all that it has.
docs=../../../docs
sh $docs/manual.sh "$HOIST" | sed 's/\\-/-/g' >"$SCRATCH/page"
for command in $("$HOIST" --help | awk '/^  [a-z]/ { print $1 }'); do
    sed -n "/^.SS $command/,/^.S[SH] /p" "$SCRATCH/page" >"$SCRATCH/section"
    for option in $("$HOIST" "$command" --help | awk '/^  -/ { print $1 }'); do
        grep -q -e "^.B $option" "$SCRATCH/section" || echo "the page lacks $command $option"
    done
done
grep '^.S[SH]' "$SCRATCH/page" | cut -c 5- | paste -s -d ' ' -
complete() {
    bash -c '. "$0"; COMP_WORDS=(hoist "$@") COMP_CWORD=$#; _hoist "$HOIST"; echo "$* -> ${COMPREPLY[*]}"' \
        $docs/completion.bash "$@"
}
complete ex
complete explain --s
complete bench --job ''
complete run --engine i
complete run app
