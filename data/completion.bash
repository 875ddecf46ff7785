# shellcheck shell=bash
# Completes gridwave and gridwave-cli. Commands, kinds, flags and their values all come from --help.

_gridwave_offer() {
  mapfile -t COMPREPLY < <(compgen -W "$1" -- "$2")
}

# Where this offers nothing, bash offers file names.
_gridwave() {
  local program=${1/#\~\//$HOME/} word=$2 previous=$3 subcommand=() help row

  COMPREPLY=()
  if [[ $program == *-cli ]] && ((COMP_CWORD > 1)); then
    subcommand=("${COMP_WORDS[1]}")
  fi
  help=$(LC_ALL=C.UTF-8 LANGUAGE='' "$program" "${subcommand[@]}" --help 2>/dev/null) || return 0

  # Bash makes three words of --flag=value.
  [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}
  [[ $word != = ]] || word=

  if [[ $previous == -* ]] && row=$(grep -E -m 1 -- "^  (-., )?$previous(=|, --[a-z-]+=)" <<<"$help" 2>/dev/null); then
    if [[ $row == *' | '* ]]; then
      row=${row##*  }
      _gridwave_offer "${row//|/}" "$word"
    fi
    [[ $row =~ =(FILE|FOLDER|MAP) ]] || compopt +o default 2>/dev/null
  elif [[ $word == -* ]]; then
    _gridwave_offer "$(sed -nE 's/^  (-., )?(--[a-z0-9-]+).*/\2/p' <<<"$help")" "$word"
  elif [[ $program == *-cli ]] && ((COMP_CWORD == 1)); then
    _gridwave_offer "$(sed -nE '/^Commands:/,/^$/s/^  ([a-z-]+).*/\1/p' <<<"$help")" "$word"
    compopt +o default 2>/dev/null
  elif [[ $help == *$'\nKinds:'* ]]; then
    _gridwave_offer "$(sed -nE '/^Kinds:/,/^$/s/^  ([a-z-]+).*/\1/p' <<<"$help")" "$word"
    compopt +o default 2>/dev/null
  fi
  return 0
}

complete -o default -F _gridwave gridwave gridwave-cli
