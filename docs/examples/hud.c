// A HUD with picking and triggers, inside your own SDL2 loop. Click the button to drop the crate again.
//
//   cc hud.c -o hud $(pkg-config --cflags --libs hitscope sdl2)
#include <hitscope/hitscope.h>

#include <SDL.h>
#include <stdio.h>

static const char SCENE[] =
    "hitscope: 1\n"
    "nodes:\n"
    "- {position: [0, 0, -10], camera: {projection: orthographic}, physics2d_raycaster: {}}\n"
    "- {name: Floor, position: [0, -4, 0], collider2d: {size: [12, 1]}}\n"
    "- {name: Gate, collider2d: {size: [4, 1], trigger: true}}\n"
    "- {name: Crate, position: [0, 4, 0], collider2d: {}, body2d: {freeze_rotation: true}}\n"
    "- canvas: {}\n"
    "  graphic_raycaster: {}\n"
    "  children:\n"
    "  - {name: Drop, widget: {}, graphic: {color: '#3b82f6'}, handles: [click],\n"
    "     anchors: {target: parent, left: {relative: 1, absolute: -180}, right: {absolute: -20},\n"
    "               bottom: {absolute: 20}, top: {relative: 0, absolute: 60}}}\n";

// hitscope counts pixels from the bottom left.
static hs_status take_input(hs_world *world, const SDL_Event *event) {
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED)
        return hs_world_resize(world, event->window.data1, event->window.data2);
    if (event->type == SDL_MOUSEMOTION)
        return hs_pointer_move(world,
                               (hs_vec2){(float)event->motion.x, hs_world_screen(world).y - (float)event->motion.y});
    if (event->type == SDL_MOUSEBUTTONDOWN)
        return hs_pointer_press(world, HS_BUTTON_LEFT);
    return event->type == SDL_MOUSEBUTTONUP ? hs_pointer_release(world, HS_BUTTON_LEFT) : HS_OK;
}

static hs_status react(hs_world *world, hs_node crate) {
    const hs_trigger_events triggers = hs_world_trigger_events(world);
    for (size_t i = 0; i < triggers.count; i++)
        if (triggers.items[i].kind != HS_TRIGGER_STAY)
            printf("%s %s\n", hs_trigger_event_name(triggers.items[i].kind),
                   hs_node_name(world, triggers.items[i].trigger));
    const hs_pointer_events clicks = hs_world_pointer_events(world);
    if (clicks.count > 0)
        printf("click %s\n", hs_node_name(world, clicks.items[0].node));
    fflush(stdout);
    return clicks.count > 0 ? hs_node_set_position(world, crate, (hs_vec3){0, 4, 0}) : HS_OK;
}

// Everything here is an upright rectangle, so two corners place it. What the pointer picks is drawn white.
static void draw_item(SDL_Renderer *renderer, const hs_world *world, const hs_view *view, const hs_draw_item *item) {
    const hs_vec3 half = item->shape.half_size;
    const hs_box box = item->kind == HS_DRAW_QUAD ? item->quad.box : (hs_box){-half.x, -half.y, half.x, half.y};
    const hs_vec3 low = hs_view_project(view, hs_transform_point(&item->transform, (hs_vec3){box.left, box.bottom, 0}));
    const hs_vec3 high = hs_view_project(view, hs_transform_point(&item->transform, (hs_vec3){box.right, box.top, 0}));
    const hs_color color =
        hs_node_equal(item->node, hs_pointer_target(world)) ? (hs_color){255, 255, 255, 255} : item->color;
    SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
    SDL_RenderFillRectF(renderer,
                        &(SDL_FRect){low.x, hs_world_screen(world).y - high.y, high.x - low.x, high.y - low.y});
}

static hs_status draw(SDL_Renderer *renderer, hs_world *world, hs_draw_list *list) {
    const hs_status status = hs_world_draw(world, list);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, 18, 22, 30, 255);
    SDL_RenderClear(renderer);
    for (size_t pass = 0; status == HS_OK && pass < list->pass_count; pass++)
        for (size_t i = 0; i < list->passes[pass].count; i++)
            draw_item(renderer, world, &list->passes[pass].view, &list->items[list->passes[pass].first + i]);
    SDL_RenderPresent(renderer);
    return status;
}

static hs_status run(SDL_Renderer *renderer, hs_world *world) {
    hs_draw_list list = {0};
    hs_node crate;
    hs_status status = hs_world_find(world, "Crate", &crate);
    for (Uint64 before = SDL_GetTicks64(); status == HS_OK && !SDL_QuitRequested(); SDL_Delay(8)) {
        for (SDL_Event event;
             status == HS_OK && SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_QUIT + 1, SDL_LASTEVENT) > 0;)
            status = take_input(world, &event);
        const Uint64 now = SDL_GetTicks64();
        status = status == HS_OK ? hs_world_frame(world, (double)(now - before) / 1000) : status;
        status = status == HS_OK ? react(world, crate) : status;
        status = status == HS_OK ? draw(renderer, world, &list) : status;
        before = now;
    }
    hs_draw_list_free(&list);
    return status;
}

int main(void) {
    hs_world_def def = hs_world_def_defaults();
    hs_document *document = NULL;
    hs_world *world = NULL;
    hs_error error;
    hs_status status = hs_document_parse("hud.yaml", SCENE, sizeof SCENE - 1, NULL, &document, &error);
    def.document = document;
    status = status == HS_OK ? hs_world_create(&def, &world, &error) : status;
    hs_document_release(document);
    if (status != HS_OK) {
        fprintf(stderr, "%s:%d:%d: %s\n", error.file, error.line, error.column, error.message);
        return 1;
    }
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    const bool opened =
        SDL_CreateWindowAndRenderer(def.width, def.height, SDL_WINDOW_RESIZABLE, &window, &renderer) == 0;
    const bool ran = opened && run(renderer, world) == HS_OK;
    if (!ran)
        fprintf(stderr, "%s\n", opened ? hs_world_error(world)->message : SDL_GetError());
    hs_world_destroy(world);
    SDL_Quit();
    return !ran;
}
