#!/bin/sh
# Prints C source that holds the named files, so that the program runs from any folder.
set -eu

echo '#include "media/assets.h"'
number=0
for file in "$@"; do
    echo "static const unsigned char asset_${number}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    number=$((number + 1))
done

echo 'const asset assets[] = {'
number=0
for file in "$@"; do
    echo "{\"${file#assets/}\", (const char *)asset_$number, sizeof asset_$number - 1},"
    number=$((number + 1))
done
echo '{NULL, NULL, 0}};'
