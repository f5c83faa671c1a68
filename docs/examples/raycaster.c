// A raycaster of your own: a round hotspot on the screen, sorted and explained along with the built-in ones.
//
//   cc raycaster.c -o raycaster $(pkg-config --cflags --libs hitscope)
#include <hitscope/hitscope.h>

#include <stdio.h>

typedef struct hotspot {
    hs_vec2 center;
    float radius;
} hotspot;

// Both calls below use this one test, so an explanation cannot disagree with a click.
static bool is_inside(const hs_cast *cast) {
    const hotspot *spot = cast->user;
    const float x = cast->point.x - spot->center.x, y = cast->point.y - spot->center.y;
    return x * x + y * y <= spot->radius * spot->radius;
}

static hs_status cast_hotspot(const hs_cast *cast, hs_hit_list *hits) {
    return is_inside(cast) ? hs_hit_list_add(hits, &(hs_hit){.node = cast->module}) : HS_OK;
}

static hs_rejection explain_hotspot(const hs_cast *cast, hs_node node) {
    if (!hs_node_equal(node, cast->module))
        return (hs_rejection){.reason = HS_REASON_NO_RAYCASTER};
    return (hs_rejection){.reason = is_inside(cast) ? HS_REASON_NONE : HS_REASON_OUTSIDE};
}

static bool tell_why(hs_world *world, hs_vec2 point, hs_node node) {
    hs_hit_list hits = {0};
    hs_text sentence = {0};
    hs_explanation why;
    const bool known =
        hs_world_pick(world, point, &hits) == HS_OK && hs_world_explain(world, point, &hits, node, &why) == HS_OK;
    if (known) {
        hs_explanation_describe(world, &why, &sentence);
        puts(hs_text_chars(&sentence));
    }
    hs_text_free(&sentence);
    hs_hit_list_free(&hits);
    return known;
}

int main(void) {
    const hs_world_def def = hs_world_def_defaults();
    hs_world *world = NULL;
    if (hs_world_create(&def, &world, NULL) != HS_OK)
        return 1;
    hotspot spot = {{640, 360}, 100};
    hs_raycaster raycaster = hs_raycaster_defaults();
    raycaster.name = "hotspot";
    raycaster.description = "a circle on the screen";
    raycaster.cast = cast_hotspot;
    raycaster.explain = explain_hotspot;
    raycaster.user = &spot;
    const hs_node root = {0};
    const bool done =
        hs_node_spawn(world, root, "{name: Spot, handles: [click]}", &raycaster.node) == HS_OK &&
        hs_node_spawn(world, root,
                      "{canvas: {}, graphic_raycaster: {}, name: UI, children: [{name: Tip, rect: {}, graphic: {}}]}",
                      NULL) == HS_OK &&
        hs_world_enable_raycaster(world, &raycaster) == HS_OK && tell_why(world, (hs_vec2){720, 360}, raycaster.node) &&
        tell_why(world, (hs_vec2){640, 360}, raycaster.node) && tell_why(world, (hs_vec2){0, 0}, raycaster.node);
    if (!done)
        fprintf(stderr, "%s\n", hs_world_error(world)->message);
    hs_world_destroy(world);
    return !done;
}
