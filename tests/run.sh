#!/bin/sh
# Usage: run.sh BUILD PROGRAM...
# Runs the test programs, the window's under an X server of their own, and adds up their results.
build=$1
shift
HITSCOPE=$(cd "$build" && pwd)/hitscope
export HITSCOPE
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=print_stacktrace=1:exitcode=99
export LSAN_OPTIONS="suppressions=$PWD/tests/support/leaks.txt:print_suppressions=0"

passed=0
failed=0
for program in "$@"; do
    case $program in
    */window/*) xvfb-run -a -s '-screen 0 3440x1440x24 -nolisten tcp' "$program" ${CASE:+"$CASE"} ;;
    *) "$program" ${CASE:+"$CASE"} ;;
    esac >"$program.log" 2>&1
    status=$?
    good=$(grep -c '^\[       OK \]' "$program.log")
    bad=$(($(grep -c '^\[ RUN      \]' "$program.log") - good))
    # A leak shows only in the status.
    [ "$status" != 0 ] && [ "$bad" = 0 ] && bad=1
    if [ "$bad" = 0 ]; then grep '^\[       OK \]' "$program.log"; else head -n 150 "$program.log"; fi
    passed=$((passed + good))
    failed=$((failed + bad))
done
echo "$passed passed, $failed failed"
[ "$failed" = 0 ] && [ "$passed" != 0 ]
