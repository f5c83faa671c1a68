#!/bin/sh
# Usage: tests/bench/frames.sh [SECONDS]
# The time of a frame in the 1280x720 window on Mesa's llvmpipe: physics, layout, drawing and the copy to the X server.
# Each scene runs that long (default 15), which for `pile` covers the fall of all its boxes. Run `make` first.
set -eu
seconds=${1:-15}
hitscope=${HITSCOPE:-build/hitscope}
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

# A window at rest draws nothing, so the empty scene holds one moving node that cannot be seen.
cat >"$folder/empty.yaml" <<END
hitscope: 1
nodes: [{name: Clock, body: {motion: kinematic, angular_velocity: [0, 90, 0]}}]
END

for scene in "$folder/empty.yaml" demo pile; do
    printf '%-6s' "$(basename "$scene" .yaml)"
    LIBGL_ALWAYS_SOFTWARE=1 GALLIUM_DRIVER=llvmpipe SDL_VIDEODRIVER=x11 \
        xvfb-run -a -s '-screen 0 1280x720x24 -nolisten tcp' \
        timeout --foreground --preserve-status "$seconds" "$hitscope" "$scene" --scale 1 --verbose >"$folder/said" 2>&1
    sed 's/^hitscope: //' "$folder/said"
done
