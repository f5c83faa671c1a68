#!/bin/sh
# Usage: run.sh BUILD PROGRAM...
# Runs the test programs and adds up their results. The window's go one at a time, under an X server of their own.
build=$1
shift
HITSCOPE=$(cd "$build" && pwd)/hitscope
export HITSCOPE
# gcc 12 guesses the bounds of the thread-local blocks of the OpenGL driver, and its leak check crashes on a bad guess.
export ASAN_OPTIONS=exitcode=99:intercept_tls_get_addr=0 UBSAN_OPTIONS=print_stacktrace=1:exitcode=99
export LSAN_OPTIONS="suppressions=$PWD/tests/support/leaks.txt:print_suppressions=0"

# shellcheck disable=SC2016
run='echo "  run $0"; "$@" "$0" ${CASE:+"$CASE"} >"$0.log" 2>&1; echo $? >"$0.status"'
for program in "$@"; do rm -f "$program.log" "$program.status"; done
printf '%s\n' "$@" | grep -v /tests/window/ | xargs -r -n 1 -P "$(nproc)" sh -c "$run"
printf '%s\n' "$@" | grep /tests/window/ |
    xargs -r -I {} sh -c "$run" {} xvfb-run -a -s '-screen 0 3440x1440x24 -nolisten tcp'

passed=0
failed=0
for program in "$@"; do
    good=$(grep -c '^\[       OK \]' "$program.log")
    bad=$(($(grep -c '^\[ RUN      \]' "$program.log") - good))
    # A leak shows only in the status.
    [ "$(cat "$program.status")" != 0 ] && [ "$bad" = 0 ] && bad=1
    if [ "$bad" = 0 ]; then grep '^\[       OK \]' "$program.log"; else head -n 150 "$program.log"; fi
    passed=$((passed + good))
    failed=$((failed + bad))
done
echo "$passed passed, $failed failed"
[ "$failed" = 0 ] && [ "$passed" != 0 ]
