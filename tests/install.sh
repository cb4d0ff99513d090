#!/bin/sh
# Builds hoist from its source archive, installs it elsewhere, and uses it from an empty folder:
# tests/install.sh ARCHIVE [MAKE_ARGUMENT...]
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
tar -xzf "$1" -C "$scratch"
shift
# A clone has the same files, so it builds the same.
git clone -q "file://$PWD" "$scratch/clone"
diff -r -x .git "$scratch/clone" "$scratch"/hoist-*
make -s -C "$scratch"/hoist-* BUILD=build DESTDIR="$scratch/root" PREFIX=/opt/hoist "$@" install >/dev/null
rm -rf "$scratch"/hoist-*
prefix=$scratch/root/opt/hoist
mkdir "$scratch/empty"
cd "$scratch/empty"
PATH=$prefix/bin:$PATH

[ "$(echo 'Func<int> f = () => 42; Console.WriteLine(f());' | hoist run -)" = 42 ]
hoist bench --job dry 2>/dev/null | grep Allocated >/dev/null
grep -q 'check\\-heap' "$prefix/share/man/man1/hoist.1"
completed=$(bash -c '. "$0"; COMP_WORDS=(hoist run --engine i) COMP_CWORD=3; _hoist hoist; echo "${COMPREPLY[@]}"' \
    "$prefix/share/bash-completion/completions/hoist")
[ "$completed" = interp ]
make -s -C "$scratch/clone" DESTDIR="$scratch/root" PREFIX=/opt/hoist uninstall
[ -z "$(find "$scratch/root" -type f)" ]
echo "the installed hoist works"
