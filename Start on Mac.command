#!/bin/sh
# Double-click this file to start Wordpods on a Mac.

stop() {
  printf '\n'
  printf '%s\n' "$@" "" "Press Return to finish."
  read -r _
  exit 1
}

# The versions that Wordpods is tested on come first.
find_python() {
  IFS=:
  for name in python3.13 python3.12 python3.11 python3; do
    for folder in $PATH; do
      python=$folder/$name
      # Apple's own is too old, and running it offers to install the developer tools.
      [ "$python" = /usr/bin/python3 ] && continue
      if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' </dev/null >/dev/null 2>&1; then
        printf '%s' "$python"
        return
      fi
    done
  done
  return 1
}

case $0 in
  */*) run=${0%/*}/scripts/run.py ;;
  *) run=scripts/run.py ;;
esac

[ -f "$run" ] || stop \
  "This file works only inside the Wordpods folder." \
  "Double-click the ZIP file to unpack it, open the new folder, and double-click this file there."

python=$(find_python) || stop \
  "Wordpods needs Python 3.11 or newer, and this Mac has none, or only an older one." \
  "Get it from https://www.python.org/downloads/" \
  "Install it, then double-click this file again."

"$python" "$run" "$@" || stop "Wordpods has stopped. The lines above say why."
