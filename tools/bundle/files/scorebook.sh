#!/bin/sh
# Runs Scorebook's command. With no arguments, it starts the club and shows it in the browser.
case $0 in
  /*) self=$0 ;;
  *) self=$PWD/$0 ;;
esac
while [ -L "$self" ]; do
  # "command -p" needs no PATH.
  link=$(command -p readlink "$self") || exit 2
  case $link in
    /*) self=$link ;;
    *) self=${self%/*}/$link ;;
  esac
done
here=${self%/*}

if [ ! -x "$here/runtime/node" ]; then
  echo "$here/runtime/node is missing or may not be run. Unpack the whole zip onto this computer's own disk." >&2
  exit 2
fi
export SCOREBOOK_LAUNCHER="$self"
if [ $# -eq 0 ] && [ -t 0 ]; then
  # Ctrl+C reaches the club by itself, and this script waits for it to stop.
  trap : INT
  "$here/runtime/node" "$here/app/dist/cli/scorebook.mjs" open && exit
  code=$?
  # The window may close, and take the error with it.
  echo 'Press Enter to close.'
  read -r _
  exit $code
fi
[ $# -gt 0 ] || set -- open
exec "$here/runtime/node" "$here/app/dist/cli/scorebook.mjs" "$@"
