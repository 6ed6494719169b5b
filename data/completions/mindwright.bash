# Bash completion for mindwright and mindwright-cli, whose --help names the commands and options.
# shellcheck shell=bash

_mindwright_offer() {
  mapfile -t COMPREPLY < <(compgen -W "$1" -- "$cur")
}

_mindwright() {
  local cur prev words cword split help asked=("$1")
  _init_completion -s || return

  if [[ $1 == *-cli ]]; then
    if ((cword == 1)); then
      _mindwright_offer "$("$1" --help | sed -n 's/^  \([a-z]\+\) .*/\1/p') --help --version"
      return
    fi
    asked+=("${words[1]}")
  fi
  help=$("${asked[@]}" --help 2>/dev/null)

  case $prev in
    --example | -e) _mindwright_offer "$("${1%-cli}-cli" new --list-examples)" ;;
    --table) _mindwright_offer "$("$1" export --list-tables)" ;;
    --module | --junit) _filedir ;;
    *)
      if $split || [[ $help == *" $prev="* ]]; then
        return # a name or a number
      elif [[ $cur == -* ]]; then
        _mindwright_offer "$(sed -n 's/^  \(-., \)\?\(--[a-z-]*\).*/\2/p' <<<"$help")"
      elif [[ ${asked[1]:-} == @(convert|render|import|export) ]] && ((cword > 2)); then
        _filedir
      else
        _filedir '@(mind|json)'
      fi
      ;;
  esac
}

complete -F _mindwright mindwright mindwright-cli
