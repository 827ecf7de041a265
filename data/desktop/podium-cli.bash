# Bash completion for podium-cli. Commands, options and ids come from the program itself.

# The first word of each line that the program indents by two spaces.
_podium_cli_items() {
  "${COMP_WORDS[0]}" "$@" 2>/dev/null | sed -n 's/^  \([a-z][a-z0-9_-]*\) .*/\1/p'
}

_podium_cli_help() {
  LC_ALL=C "${COMP_WORDS[0]}" "${COMP_WORDS[1]}" --help 2>/dev/null
}

_podium_cli_options() {
  _podium_cli_help | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p'
}

_podium_cli_arguments() {
  case ${COMP_WORDS[1]} in
    generate) _podium_cli_items list generators ;;
    run) _podium_cli_items list templates ;;
    list) _podium_cli_help | sed -n '/|/s/.*\[\(.*\)\]$/\1/p' | tr '|' ' ' ;;
  esac
}

_podium_cli() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} choices=

  # Bash splits --solver=lns into three words.
  if [[ $word == = ]]; then
    word=
  elif [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  if ((COMP_CWORD == 1)); then
    choices="$(_podium_cli_items --help) --help --version"
  elif [[ $word == -* ]]; then
    choices=$(_podium_cli_options)
  elif [[ $previous == --solver ]]; then
    choices="auto $(_podium_cli_items list solvers)"
  elif [[ $previous == --selector ]]; then
    choices=$(_podium_cli_items list selectors)
  elif ((COMP_CWORD == 2)); then
    choices=$(_podium_cli_arguments)
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")

  if [[ ${COMP_WORDS[1]} == run && $COMP_CWORD == 2 && ${#COMPREPLY[@]} -gt 0 ]]; then
    mapfile -t -O ${#COMPREPLY[@]} COMPREPLY < <(compgen -f -- "$word")
    compopt -o filenames 2>/dev/null
  fi
  return 0
}

complete -o default -F _podium_cli podium-cli
