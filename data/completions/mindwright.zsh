#compdef mindwright mindwright-cli
# Zsh completion for mindwright and mindwright-cli, whose --help names the commands and options.

local program=${~words[1]} files='_files -g "*.(mind|json)(-.)"' line
local -a asked=($program) specs match mbegin mend

if [[ $service == mindwright-cli ]]; then
  if ((CURRENT == 2)); then
    for line in ${(f)"$($program --help)"}; do
      [[ $line == (#b)'  '([a-z]##)' '##(*) ]] && specs+=("$match[1]:$match[2]")
    done
    _describe command specs || compadd -- --help --version
    return
  fi
  asked+=($words[2])
  [[ $words[2] == (convert|render|import|export) ]] && ((CURRENT > 3)) && files=_files
  shift words
  ((CURRENT--))
fi

for line in ${(f)"$($asked --help 2>/dev/null)"}; do
  [[ $line == (#b)'  '(-?,' '|)(--[a-z-]##)(=[^' ']##|)' '##(*) ]] || continue
  local values=' '
  case $match[2] in
    --example) values="($(${program%-cli}-cli new --list-examples))" ;;
    --table) values="($($program export --list-tables))" ;;
    --module | --junit) values=_files ;;
  esac
  specs+=("*$match[2]${match[3]:+=}[$match[4]]${match[3]:+:${match[3]#=}:$values}")
done
_arguments -S $specs "*:file:$files"
