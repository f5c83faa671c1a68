#!/bin/sh
# Makes every picture in this folder. Run `make` first.
set -eu
cd "$(dirname "$0")"
hitscope=${HITSCOPE:-../../build/hitscope}
XDG_DATA_HOME=$(mktemp -d)
export XDG_DATA_HOME
script=$XDG_DATA_HOME/script.yaml
trap 'rm -rf "$XDG_DATA_HOME"' EXIT

# Usage: shoot NAME SCENE SCRIPT [FLAG...]
shoot() {
    name=$1 scene=$2
    echo "$3" >"$script"
    shift 3
    "$hitscope" shot "$scene" --script "$script" -o "$name.png" "$@"
}

# Usage: demo NAME WIDTH HEIGHT [FLAG...]
# Looks for a point where a click passes through a widget, a 2D box and a 3D box, since that moves with the physics.
demo() {
    name=$1 width=$2 height=$3
    shift 3
    moment="resize: [$width, $height], frames: 868"
    for y in $(seq 90 6 190); do
        for x in $(seq $((width / 2)) 6 "$width"); do
            printf ', pick: [%d, %d]' "$x" "$y"
        done
    done | sed "s/.*/[$moment&]/" >"$script"
    point=$("$hitscope" play demo "$script" --json |
        sed -n 's|.*"at": \(\[[^]]*\]\).*/Glass".*/Tile .*/Box .*|\1|p' |
        awk '{ found[NR] = $0 } END { print found[int((NR + 1) / 2)] }')
    shoot "$name" demo "[$moment, pick: ${point:?no click passes through all three},
        frame: {seconds: 0, actions: [move: $point, press: left]}, frame: {seconds: 0, actions: [release: left]}]" "$@"
}

# The screens are the size of the stage in a window of 1280x720, and of 1100x640.
demo demo 768 505
demo orbit 612 444 --size 1100x640 --show orbit,timeline

shop() {
    name=$1 actions=$2
    shift 2
    shoot "$name" shop "[resize: [612, 444], $actions]" --size 1100x640 "$@"
}

shop shop-click 'pick: [462, 112]' --select Buy
shop shop-targets 'pick: [462, 112]' --select Veil --show targets,properties
shop shop-gift 'pick: [156, 112]' --select Gift --show hit-map
shop shop-findings 'frames: 1' --show findings

game() {
    name=$1 scene=$2 actions=$3
    shift 3
    shoot "$name" "$scene" "[$actions]" "$@"
}

game game-credits game/Title 'pick: [370, 168]' --select Canvas/Title/Credits
game game-erase game/Title 'state: Game, move: [935, 334], pick: [935, 334], press: left, release: left'
game game-flag game/Level 'grab: Player, drag: [-4.4, -1.6], frames: 9, drag: [14.1, -0.9], frames: 9' --select Player

# A palette makes them a third of the size. The game's sky has too many colours for one.
if command -v mogrify >/dev/null; then
    mogrify -strip +dither -colors 256 -define png:format=png8 demo.png orbit.png shop-*.png
fi
