# Bash completion for likeness. Options are read from the program's own help.
_likeness() {
    local current=$2 previous=$3 subcommands="scan ask serve letter export folders tree models crowd search" subcommand= words=
    [[ $COMP_CWORD -gt 1 && " $subcommands " == *" ${COMP_WORDS[1]} "* ]] && subcommand=${COMP_WORDS[1]}
    case $previous in
    --about) words="everything people latest order years" ;;
    --agg) words="sum max" ;;
    --by) words="time distance" ;;
    --format) words="book html copies gedcom folders prints xmp csv json" ;;
    --kinds) words="same greater who which when born" ;;
    --language) words="en de fr es" ;;
    --method) words="exact approx sampled brute" ;;
    --paper) words="a4 letter" ;;
    --strategy) words="guided paper" ;;
    --theme) words="system light dark" ;;
    --vehicle) words="car bicycle foot" ;;
    --workspace) words="people learn explore lecture" ;;
    crowd) words="max top-k cluster correlated group-top-k" ;;
    esac
    if [[ $current == -* ]]; then
        words=$("${COMP_WORDS[0]}" $subcommand --help 2>/dev/null | sed -nE 's/^  (-., )?(--?[a-z-]+).*/\2/p')
    elif ((COMP_CWORD == 1)); then
        words=$subcommands
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _likeness likeness
