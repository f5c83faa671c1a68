#!/bin/sh
# Usage: require.sh REMEDY PROGRAM:PACKAGE... -- MODULE:PACKAGE...
# Fails, naming the Debian packages, unless each program and each pkg-config module is there.
remedy=$1
shift
missing=
probe="command -v"
for need in "$@"; do
    if [ "$need" = -- ]; then
        probe="pkg-config --exists"
    elif ! $probe "${need%%:*}" >/dev/null 2>&1; then
        missing="$missing ${need#*:}"
    fi
done
[ -z "$missing" ] && exit 0
echo "Missing packages:$missing" >&2
echo "Run '$remedy' to install them." >&2
exit 1
