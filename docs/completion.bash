# Bash completion for hoist. Commands, options and their values are read from its own help.
_hoist() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} choices
    if ((COMP_CWORD == 1)); then
        choices=$("$1" --help | awk '/^  [a-z]/ { print $1 }')
    else
        choices=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | awk -v word="$word" -v previous="$previous" '
            /^  -/ && word ~ /^-/ { print $1 }
            /^  -/ && $1 == previous && gsub(/\|/, " ", $2) { print $2 }')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _hoist hoist
