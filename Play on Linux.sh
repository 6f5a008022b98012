#!/bin/sh
# Double-click to play. Arguments go to start.py. The macOS launcher runs this too.
cd "$(dirname "$0")" || exit 1

# A file manager gives a script no window, and so nowhere to show progress or an error.
if [ $# -eq 0 ] && [ ! -t 0 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && [ -z "$NINEBALL_WINDOW" ]; then
    export NINEBALL_WINDOW=1
    for terminal in "x-terminal-emulator -e" "ptyxis --" "gnome-terminal --" "kgx --" \
        "konsole -e" "xfce4-terminal -x" "xterm -e"; do
        if command -v "${terminal% *}" >/dev/null; then
            exec $terminal sh "$PWD/Play on Linux.sh"
        fi
    done
fi

fail() {
    if [ -t 0 ]; then
        printf '\nPress Enter to close. / Naciśnij Enter, aby zamknąć. ' >&2
        read -r _
    fi
    exit "$1"
}

for name in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python; do
    python=$(command -v "$name") || continue
    # Apple's own is too old, and merely running it offers to install the developer tools.
    if [ "$python" = /usr/bin/python3 ] && [ -d /System/Library ]; then continue; fi
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        "$python" start.py "$@" || fail $?
        exit 0
    fi
done

echo "9-ball dice needs Python 3.11 or later. Install it, then double-click this file again." >&2
echo "Dziewiątka wymaga Pythona 3.11 lub nowszego. Zainstaluj go i uruchom ten plik ponownie." >&2
echo "https://www.python.org/downloads/" >&2
fail 1
