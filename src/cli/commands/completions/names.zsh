    local -a names
    names=(${(f)"$(command natsy completions --names-for="${words[1,CURRENT-1]} $QIPREFIX$PREFIX" 2>/dev/null)"})
    if (( $#names )); then
        compset -P 1 '--*='
        compadd -a names
        return
    fi

