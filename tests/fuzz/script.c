#include "fuzz/exercise.h"

#include <string.h>

enum { MOST_FRAMES = 40, MOST_STEPS = 200 };

static const char SCENE[] =
    "hitscope: 1\n"
    "nodes:\n"
    "- {name: Eye, position: [0, 0, -9], camera: {main: true}, physics_raycaster: {}, physics2d_raycaster: {}}\n"
    "- {name: Gate, collider: {trigger: true, swept: true}, collider2d: {trigger: true}}\n"
    "- {name: Crate, collider: {}, body: {}, children: [{name: Lid, collider: {shape: capsule}}]}\n"
    "- {name: Tap, spawner: {interval: 0, limit: 3, template: {collider2d: {}, body2d: {}}}}\n"
    "- {name: UI, canvas: {}, graphic_raycaster: {}, children: [\n"
    "   {name: Row, rect: {}, stack: {}, children: [{name: Cell, rect: {}, graphic: {}, handles: [click, drag, exit],\n"
    "    control: {on_click: [emit: Tap]}}]},\n"
    "   {name: Tag, widget: {}, graphic: {}, anchors: {target: Crate, left: {}, top: {target: Row}}}]}\n";

static hs_status stop_in_time(void *user, hs_world *world) {
    (void)user;
    return hs_world_frame_count(world) < MOST_FRAMES && hs_world_step_count(world) < MOST_STEPS ? HS_OK
                                                                                                : HS_ERROR_LIMIT;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const hs_load_options options = frugal_options();
    hs_script *script = NULL;
    if (hs_script_parse("fuzz.yaml", (const char *)data, size, &options, &script, NULL) != HS_OK)
        return 0;
    hs_world *world = try_to_load("stage.yaml", (const uint8_t *)SCENE, strlen(SCENE));
    if (world)
        hs_script_run(script, world, &(hs_script_listener){.frame = stop_in_time});
    hs_script_destroy(script);
    exercise(world);
    return 0;
}
