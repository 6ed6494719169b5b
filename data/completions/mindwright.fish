# Fish completion for mindwright.

complete -c mindwright -s e -l example -x -a '(mindwright-cli new --list-examples)' \
    -d 'Open a copy of an example'
complete -c mindwright -l version -d 'Print the version and exit'
complete -c mindwright -s h -l help -d 'Show help options'
