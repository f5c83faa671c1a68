#!/bin/bash
# Usage: tests/bench/window_growth.sh
# How two of the window's costs grow with the scene, in the program's CPU time on Mesa's llvmpipe: the hit map, and
# moving the pointer. Each is a run with that work less a run without it. Run `make` first.
set -eu
hitscope=${HITSCOPE:-build/hitscope}
export LIBGL_ALWAYS_SOFTWARE=1 GALLIUM_DRIVER=llvmpipe SDL_VIDEODRIVER=x11
[ "${1:-}" = inside ] || exec xvfb-run -a -s '-screen 0 1280x720x24 -nolisten tcp' "$0" inside
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
export XDG_DATA_HOME=$folder
TIMEFORMAT='%U %S'

# Usage: buttons flat|canvases. A grid of 1,000, on one canvas or on one each.
buttons() {
    echo 'hitscope: 1'
    echo 'nodes:'
    for i in $(seq 0 999); do
        [ "$1" = flat ] && [ "$i" -gt 0 ] || printf -- '- canvas: {}\n  graphic_raycaster: {}\n  children:\n'
        echo "  - {graphic: {}, rect: {anchored_position: [$((i % 32 * 19 - 300)), $((i / 32 * 19 - 300))], size_delta: [17, 17]}}"
    done
}

# Usage: list ROWS
list() {
    cat <<END
hitscope: 1
nodes:
- {canvas: {}, graphic_raycaster: {}, children: [{rect: {size_delta: [500, 600]}, rect_mask: {}, children: [{
    rect: {pivot: [0.5, 1], anchored_position: [0, 300]}, stack: {direction: vertical}, children: [
$(seq -f '      {rect: {size_delta: [400, 60]}, graphic: {text: Row %.0f}, handles: [click]},' "$1")
  ]}]}]}
END
}

cpu_seconds() {
    { time "$@" >/dev/null 2>&1; } 2>&1 | awk '{print $1 + $2}'
}

# Usage: hover SCENE MOVES. The click at the end is printed once all the moves have been taken.
hover() {
    : >"$folder/said"
    "$hitscope" "$1" --scale 1 --json >"$folder/said" &
    local window
    window=$(xdotool search --sync --onlyvisible --pid $!)
    for i in $(seq 0 "$2"); do
        xdotool mousemove --window "$window" 570 $((80 + i * 37 % 400))
        sleep 0.05
    done
    xdotool click 1
    until [ -s "$folder/said" ]; do sleep 0.1; done
    kill $!
    wait $!
}

map_seconds() {
    local shot=("$hitscope" shot "$1" --size 1280x720 --scale 2 --no-panels -o "$folder/shot.png")
    echo "$(cpu_seconds "${shot[@]}" --show hit-map) $(cpu_seconds "${shot[@]}")" | awk '{print $1 - $2}'
}

hover_seconds() {
    echo "$(cpu_seconds hover "$1" 100) $(cpu_seconds hover "$1" 0)" | awk '{print $1 - $2}'
}

# Usage: compare TITLE MEASURE SMALL LARGE
compare() {
    echo "$($2 "$folder/$3.yaml") $($2 "$folder/$4.yaml")" |
        awk -v title="$1" '{printf "%-52s %.2f s to %.2f s  %.1f times\n", title, $1, $2, $2 / $1}'
}

buttons flat >"$folder/flat.yaml"
buttons canvases >"$folder/canvases.yaml"
list 1000 >"$folder/short.yaml"
list 10000 >"$folder/long.yaml"
compare 'hit map, 1,000 buttons on 1 canvas and on 1,000' map_seconds flat canvases
compare '100 pointer moves, lists of 1,000 and 10,000 rows' hover_seconds short long
