#!/bin/sh
# Usage: stand-in.sh BEHAVIOUR OUTPUT PIDS
# Plays a solver on the square of test-external.c. Processes that it starts go into the file PIDS.

tour() {
  printf 'TYPE : TOUR\nCOMMENT : Length = 1\nTOUR_SECTION\n%s\n-1\nEOF\n' "$1"
}

start_children() {
  echo $$ >>"$1"
  sleep 60 &
  echo $! >>"$1"
  setsid sleep 60 &
  echo $! >>"$1"
}

case $1 in
  claim) tour '1 2 3 4' >"$2" ;;
  print) tour '1 3 2 4' ;;
  skip) tour '1 2 2 4' >"$2" ;;
  garble) echo 'no luck' >"$2" ;;
  silent) ;;
  number) echo 'Cost: 99 then cost = 14.5, after 3 rounds' ;;
  fail) echo 'bad licence' >&2 && exit 3 ;;
  crash) tour '1 2 3 4' >"$2" && kill -SEGV $$ ;;
  flood) yes ;;
  chatter) yes | head -c 30000000 && echo 'last words' && tour '1 2 3 4' >"$2" ;;
  fork) start_children "$3" && tour '1 2 3 4' >"$2" ;;
  hang) trap '' INT TERM && start_children "$3" && wait ;;
  spin) awk 'BEGIN { for (i = 0; i < 3000000; i++) sum += i; print sum }' ;;
  memory) ulimit -v ;;
  echo) shift && printf '<%s>' "$@" && pwd && echo 1 ;;
  show) cat "$2" ;;
esac
