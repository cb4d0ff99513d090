#!/bin/sh
# Prints the man page, made from hoist's own help: docs/manual.sh HOIST
set -eu
hoist=$1

# A row of help is a name, then its text from column 29 or on the next line.
as_paragraphs() {
    sed 's/\\/\\e/g; s/-/\\-/g' | awk '
        /^usage: / { print ".B " substr($0, 8) }
        /^   / { sub(/^ +/, ""); print "\\&" $0; next }
        /^  [^ ]/ { sub(/^  /, ""); sub(/  +/, "\n\\\\\\&"); print ".TP\n.B " $0 }'
}

cat <<END
.TH HOIST 1 "" "$("$hoist" --version)"
.SH NAME
hoist \- show, run and price C# closures
.SH SYNOPSIS
.B hoist COMMAND [OPTION...] FILE...
.SH DESCRIPTION
hoist is a C# compiler, an IL assembler and a virtual machine with a reference-counted heap.
A FILE is C# (.cs), an IL listing (.il) or a .NET assembly; \- is standard input.
.SH COMMANDS
END
for command in $("$hoist" --help | awk '/^  [a-z]/ { print $1 }'); do
    "$hoist" "$command" --help | sed -n '1s/^hoist \([a-z]*\): \(.*\)/.SS \1\n\2\n.PP/p'
    "$hoist" "$command" --help | as_paragraphs
done
cat <<'END'
.SH EXIT STATUS
The program's own; 1 for refused input; 2 for wrong usage; 70 when \-\-check\-heap finds a wrong
count; 134 for an unhandled exception or a stack overflow.
.SH ENVIRONMENT
.TP
.B NO_COLOR
If set, output has no colour.
END
