# Fish completion for mindwright-cli, whose --help names the commands and options.

complete -c mindwright-cli -n __fish_use_subcommand -f -l help -l version

mindwright-cli --help | string replace -rf '^  ([a-z]+) +' '$1 ' | while read -l name summary
    complete -c mindwright-cli -n __fish_use_subcommand -f -a $name -d $summary

    mindwright-cli $name --help | string replace -rf '^  (-., )?--' '' | while read -l option text
        set -l value
        switch $option
            case 'example=*'
                set value -x -a '(mindwright-cli new --list-examples)'
            case 'table=*'
                set value -x -a '(mindwright-cli export --list-tables)'
            case 'module=*' 'junit=*'
                set value -r
            case '*=*'
                set value -x
        end
        complete -c mindwright-cli -n "__fish_seen_subcommand_from $name" \
            -l (string split = $option)[1] $value -d (string trim $text)
    end
end
