// A button that is off the screen may have been put there on purpose, to slide in later. To tell, the scene is laid out
// at each size that its canvases were designed for, and what is on the screen there is what its author meant to show.
#include "reach/design.h"

#include "world/world.h"

// Each costs a layout of the whole scene.
enum { MOST_SIZES = 6 };
// A smaller reference is a unit of measure, and no screen.
enum { SMALLEST_SIDE = 64 };

static const float NOT_KNOWN = -1;

hs_screen hs_designed_screen(const hs_scene *scene, uint32_t root_canvas, hs_screen usual) {
    if (!root_canvas)
        return usual;
    const hs_scaler *scaler = scene_enabled(scene, root_canvas, HS_SCALER);
    const hs_ngui_root *ngui = scene_enabled(scene, root_canvas, HS_NGUI_ROOT);
    hs_vec2 size = scaler ? scaler->reference : (hs_vec2){0};
    if (ngui && ngui->scaling != HS_NGUI_FLEXIBLE)
        size = ngui->manual_size;
    if (glm_min(size.x, size.y) < SMALLEST_SIDE || glm_max(size.x, size.y) > HS_MAX_SCREEN_SIDE)
        return usual;
    return (hs_screen){.width = (int)lroundf(size.x), .height = (int)lroundf(size.y)};
}

static bool is_same_size(hs_screen a, hs_screen b) {
    return a.width == b.width && a.height == b.height;
}

static float share_on_screen(const hs_picker *picker, uint32_t slot) {
    const hs_box screen = screen_box_of(picker->scene);
    hs_box region;
    if (!hs_screen_region(picker, slot, &region))
        return 0;
    if (area_of_box(region) == 0)
        return box_contains(screen, middle_of_box(region)) ? 1 : 0;
    return share_within(region, screen);
}

// Whether the author of this canvas may have looked at it on a screen of this size. Nobody looks at a portrait canvas
// on a landscape screen.
static bool was_seen_at(const hs_scene *scene, uint32_t root_canvas, hs_screen size, hs_screen usual) {
    const hs_screen designed = hs_designed_screen(scene, root_canvas, usual);
    if (is_same_size(designed, size))
        return true;
    return is_same_size(size, usual) && hs_screen_orientation(&designed) == hs_screen_orientation(&usual);
}

// Lays the scene out at one size. Each node keeps the largest share that it has had.
static hs_status look_at(hs_world *world, hs_screen size, hs_screen usual, hs_design *out) {
    HS_TRY(hs_world_resize(world, size.width, size.height));
    HS_TRY(hs_world_settle(world));
    const hs_picker *picker = &world->run->picker;
    HS_EACH_ACTIVE_NODE (slot, picker->scene) {
        if (!has_hit_shape(picker->scene, slot))
            continue;
        const hs_canvas_info *root = layout_root_canvas(picker->layout, slot);
        const bool is_on_screen_canvas = root->slot && (root->mode != HS_CANVAS_WORLD || root->ngui);
        if (is_on_screen_canvas && was_seen_at(picker->scene, root->slot, size, usual))
            out->shares.items[slot] = glm_max(out->shares.items[slot], share_on_screen(picker, slot));
    }
    return HS_OK;
}

typedef struct size_set {
    hs_screen items[MOST_SIZES];
    size_t count;
} size_set;

// A size that is there already, or that has no room, is left out.
static void add_size(size_set *sizes, hs_screen size) {
    HS_EACH (const hs_screen, known, sizes)
        if (is_same_size(*known, size))
            return;
    if (sizes->count < MOST_SIZES)
        sizes->items[sizes->count++] = size;
}

hs_status hs_find_design(hs_world *world, hs_screen usual, hs_design *out) {
    HS_TRY(hs_world_settle(world));
    const hs_scene *scene = world_scene(world);
    const hs_layout *layout = &world->run->layout;
    HS_TRY(HS_RESIZE(&world->allocator, &out->shares, scene->graph.entries.count));
    HS_EACH (float, share, &out->shares)
        *share = NOT_KNOWN;
    size_set sizes = {.count = 0};
    add_size(&sizes, usual);
    HS_EACH (const hs_canvas_info, canvas, &layout->canvases)
        if (canvas->slot && scene_state(scene, canvas->slot)->active)
            add_size(&sizes, hs_designed_screen(scene, layout->canvases.items[canvas->root].slot, usual));
    HS_EACH (const hs_screen, size, &sizes)
        HS_TRY(look_at(world, *size, usual, out));
    return HS_OK;
}
