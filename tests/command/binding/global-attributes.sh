# The attributes of the assembly and of the module are written.
cat >"$SCRATCH/marked.cs" <<'END'
[assembly: Mark(1)]
[module: Mark(2)]
return;
class MarkAttribute(int number) : Attribute;
END
"$HOIST" dis "$SCRATCH/marked.cs" | grep -e '^\.assembly marked' -e '^\.module' -e 'custom.*MarkAttribute'
