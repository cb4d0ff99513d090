# Colour shows only on a terminal, and never with NO_COLOR.
cd "$SCRATCH" || exit
echo 'int x = ;' >wrong.cs
echo 'int x = 1;' >right.cs
has_colour() { if grep -q "$(printf '\033')"; then echo colour; else echo plain; fi; }
on_terminal() { script -qc "\"\$HOIST\" $command" /dev/null; }
unset NO_COLOR
for command in 'run wrong.cs' 'dis right.cs'; do
    echo "$command: $("$HOIST" $command 2>&1 | has_colour) in a pipe," \
        "$(on_terminal | has_colour) on a terminal," \
        "$(export NO_COLOR=1 && on_terminal | has_colour) with NO_COLOR"
done
