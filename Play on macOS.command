#!/bin/sh
# Double-click to play. Finder opens this in Terminal.
PATH="$PATH:/Library/Frameworks/Python.framework/Versions/Current/bin:/opt/homebrew/bin:/usr/local/bin"
exec /bin/sh "$(dirname "$0")/Play on Linux.sh" "$@"
