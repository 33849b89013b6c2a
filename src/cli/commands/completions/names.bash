
_natsy_names() {
    local line=${COMP_LINE:0:COMP_POINT} name kept
    # bash replaces only $2, which starts after an opening quote or an equals sign.
    kept=${line##*[[:space:]]}
    kept=${kept%"$2"}
    kept=${kept#--*=}
    COMPREPLY=()
    while IFS= read -r name; do
        case $kept in
            [\'\"]*) ;;
            *) printf -v name %q "${name#"$kept"}" ;;
        esac
        COMPREPLY+=("$name")
    done < <(command natsy completions --names-for="$line" 2>/dev/null)
    ((${#COMPREPLY[@]})) || _natsy "$@"
}
