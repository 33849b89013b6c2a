
function __natsy_find_names
    set -l line (commandline --current-process --cut-at-cursor | string collect)
    set -g __natsy_names (command natsy completions --names-for="$line" 2>/dev/null)
    set -q __natsy_names[1]
end

complete -c natsy -n __natsy_find_names -f -a '$__natsy_names'
# After a flag that takes a value, fish looks only at that flag's own rules.
for flag in context to-context stream mirror source durable subject filter last-for
    complete -c natsy -n __natsy_find_names -l $flag -x -a '$__natsy_names'
end
