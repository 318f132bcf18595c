#!/bin/sh
# Double-click to start the tutor. The first time, it installs itself in .venv, beside this file.
cd "$(dirname "$0")" || exit 1

fail() {
    printf '\n%s\nPress Return to close this window.\n' "$1"
    read -r _
    exit 1
}

if ! cmp -s pyproject.toml .venv/installed.toml; then
    python=
    for each in python3 python3.14 python3.13 python3.12 python3.11; do
        "$each" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && python=$each && break
    done
    [ -n "$python" ] || fail "The tutor needs Python 3.11 or newer: https://www.python.org/downloads/"
    echo "Installing the tutor. This needs the internet, and takes a minute or two."
    { "$python" -m venv .venv && .venv/bin/python -m pip install --quiet --only-binary=:all: --editable .; } ||
        fail "The tutor could not be installed. The lines above say why."
    cp pyproject.toml .venv/installed.toml
fi
.venv/bin/python -m cardgames "$@" || fail "The tutor has stopped. The lines above say why."
