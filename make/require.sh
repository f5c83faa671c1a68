#!/bin/sh
# Usage: require.sh REMEDY PROGRAM:PACKAGE... -- MODULE:PACKAGE... -- HEADER:PACKAGE...
# Fails, naming the Debian packages, unless each program, pkg-config module and header is there.
remedy=$1
shift

has_header() {
    echo "#include <$1>" | ${CC:-cc} -E -
}

missing=
probe="command -v"
for need in "$@"; do
    if [ "$need" = -- ]; then
        [ "$probe" = "command -v" ] && probe="pkg-config --exists" || probe=has_header
    elif ! $probe "${need%%:*}" >/dev/null 2>&1; then
        missing="$missing ${need#*:}"
    fi
done
[ -z "$missing" ] && exit 0
echo "Missing packages:$missing" >&2
echo "Run '$remedy' to install them." >&2
exit 1
