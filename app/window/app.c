#include "window/app.h"

#include "cli/terminal.h"

enum { TOOLBAR_HEIGHT = 42, WIDE_ENOUGH_FOR_TREE = 1100, SMALLEST_STAGE = 160, SPLITTER = 5 };

static const hs_screen PLAIN_SCREEN = {.width = 1280, .height = 720}, FULL_HD = {.width = 1920, .height = 1080};

static regions divide(const app *a, rect window) {
    regions r = {.stage = window};
    if (a->hides_panels || window.width < 480 || window.height < 320)
        return r;
    r.toolbar = cut_top(&r.stage, TOOLBAR_HEIGHT);
    const float side = a->side_width > 0 ? a->side_width : glm_clamp(window.width * 0.25F, 296, 420);
    r.side = cut_right(&r.stage, roundf(glm_min(glm_max(side, 280), window.width / 2)));
    const float bottom = a->bottom_height > 0 ? a->bottom_height : glm_clamp(window.height * 0.24F, 150, 300);
    r.bottom = cut_bottom(&r.stage, roundf(glm_min(glm_max(bottom, HEADER_HEIGHT), r.stage.height - SMALLEST_STAGE)));
    const float tree = a->tree_width > 0 ? a->tree_width : glm_clamp(window.width * 0.15F, 192, 320);
    if (window.width >= WIDE_ENOUGH_FOR_TREE)
        r.tree = cut_left(&r.stage, roundf(glm_min(glm_max(tree, 140), r.stage.width - SMALLEST_STAGE)));
    return r;
}

hs_screen first_screen(const options *given, float width, float height) {
    if (given->screen.width > 0)
        return given->screen;
    if (given->script) // so that it gives the same hits as `play`
        return given->size;
    if (!given->no_panels && given->operands.count > 0 && hs_is_unity_path(given->operands.items[0]))
        return PLAIN_SCREEN;
    const rect stage = divide(&(app){.hides_panels = given->no_panels}, (rect){0, 0, width, height}).stage;
    return (hs_screen){.width = (int)glm_max(stage.width, 1), .height = (int)glm_max(stage.height, 1)};
}

// A game's screens were not made for a stage as small as ours, so they get the size that their first scaler names.
static hs_screen suggest_screen(const app *a) {
    const hs_world *world = a->session.world;
    if (a->hides_panels || !hs_is_unity_path(a->session.scene))
        return (hs_screen){.width = 0};
    for (hs_node node = hs_world_first_node(world); !hs_node_is_null(node); node = hs_node_next(world, node)) {
        hs_scaler scaler;
        if (!hs_node_has_live(world, node, HS_SCALER) || hs_node_get_scaler(world, node, &scaler) != HS_OK)
            continue;
        const hs_vec2 size = scaler.reference;
        const bool usable = glm_min(size.x, size.y) >= SMALLEST_STAGE && glm_max(size.x, size.y) <= HS_MAX_SCREEN_SIDE;
        return usable ? (hs_screen){.width = (int)size.x, .height = (int)size.y} : FULL_HD;
    }
    return PLAIN_SCREEN;
}

bool app_start(app *a) {
    const options *given = a->session.given;
    a->hides_panels = given->no_panels;
    a->stage.screen_was_chosen = given->screen.width > 0 || given->script;
    a->stage.screen = a->stage.screen_was_chosen ? given->screen : suggest_screen(a);
    a->stage.shows_hit_map = is_shown(given, "hit-map");
    a->stage.shows_targets = is_shown(given, "targets");
    a->stage.shows_orbit = is_shown(given, "orbit");
    a->log.shows_timeline = is_shown(given, "timeline");
    a->log.scroll = a->log.timeline_scroll = (scroller){.sticks_to_end = true, .follows_end = true};
    a->tab = is_shown(given, "findings") ? TAB_FINDINGS : is_shown(given, "properties") ? TAB_PROPERTIES : TAB_HITS;
    a->dialog.kind = is_shown(given, "keys") ? DIALOG_KEYS : DIALOG_NONE;
    a->ui.painter = &a->painter;
    return painter_open(&a->painter, a->session.media) && shapes_open(&a->shapes);
}

bool app_apply_flags(app *a) {
    session *s = &a->session;
    const hs_screen screen = a->stage.screen;
    if (screen.width > 0 &&
        (hs_world_screen(s->world).x != (float)screen.width || hs_world_screen(s->world).y != (float)screen.height))
        session_do(s, text_set(&a->text, "resize: [%d, %d]", screen.width, screen.height));
    EACH (const hs_vec2, point, &s->given->points)
        inspect_click(&s->look, s->world, *point);
    hs_node node;
    if (!s->given->select)
        return true;
    if (!find_node(s->world, "--select", s->given->select, &node))
        return false;
    inspect_node(&s->look, s->world, node);
    return true;
}

void app_close(app *a) {
    if (a->ui.painter) {
        free_hit_map(&a->hit_map);
        shapes_close(&a->shapes);
        painter_close(&a->painter);
    }
    ui_free(&a->ui);
    hs_draw_list_free(&a->stage.list);
    hs_draw_list_free(&a->orbit.list);
    survey_free(&a->findings.survey);
    lookup_free(&a->tree.opened);
    LIST_FREE(&a->tree.rows);
    LIST_FREE(&a->log.rows);
    free(a->stage.drag.before);
    free(a->dialog.scene_to_open);
    hs_text *const texts[] = {&a->tree.search, &a->log.filter, &a->dialog.path, &a->dialog.remark, &a->text};
    for (size_t i = 0; i < COUNT(texts); i++)
        hs_text_free(texts[i]);
}

// Its screen, searches and places in lists would hide parts of another scene.
static void reset_panels(app *a) {
    if (!a->stage.screen_was_chosen)
        a->stage.screen = suggest_screen(a);
    hs_text_clear(&a->tree.search);
    hs_text_clear(&a->log.filter);
    a->tree.scroll = a->hits_scroll = a->properties_scroll = a->findings.scroll = (scroller){.offset = 0};
    a->log.scroll = a->log.timeline_scroll = (scroller){.sticks_to_end = true, .follows_end = true};
}

// A load can come from any panel, and takes the old world and its images with it.
static void notice_load(app *a) {
    if (a->seen_loads == a->session.loads)
        return;
    a->seen_loads = a->session.loads;
    if (a->seen_openings != a->session.openings)
        reset_panels(a);
    a->seen_openings = a->session.openings;
    a->painter.media = a->session.media;
    painter_forget_images(&a->painter);
    replace_string(&a->stage.drag.before, NULL);
    a->stage.drag = (edge_drag){0};
    a->stage.has_pointer = false;
    a->stage.buttons_down = 0;
    a->choosing_target = 0;
}

static void draw_side(app *a, rect area) {
    static const char *const names[] = {"Hits", "Nodes", "Properties", "Findings"};
    ui *u = &a->ui;
    rect header = cut_top(&area, HEADER_HEIGHT);
    paint_rect(&a->painter, (rect){header.x, bottom_of(header) - 1, header.width, 1}, 0, COLOR_BORDER);
    cut_left(&header, MARGIN - 8);
    const bool has_own_tree = a->regions.tree.width > 0;
    if (a->tab == TAB_NODES && has_own_tree)
        a->tab = TAB_HITS;
    for (side_tab tab = TAB_HITS; tab <= TAB_FINDINGS; tab++)
        if ((tab != TAB_NODES || !has_own_tree) && ui_tab(u, &header, names[tab], a->tab == tab))
            a->tab = tab;
    if (a->tab == TAB_HITS) {
        draw_hits_panel(a, area);
    } else if (a->tab == TAB_NODES) {
        cut_explanation(a, &area);
        draw_tree_panel(a, area);
    } else if (a->tab == TAB_PROPERTIES) {
        draw_properties_panel(a, area);
    } else {
        draw_findings_panel(a, area);
    }
}

static void drag_splitters(app *a) {
    ui *u = &a->ui;
    const regions *r = &a->regions;
    const rect handles[] = {{r->side.x, r->side.y, SPLITTER, r->side.height},
                            {right_of(r->tree) - 1, r->tree.y, r->tree.width > 0 ? SPLITTER - 1 : 0, r->tree.height},
                            {r->bottom.x, r->bottom.y, r->bottom.width, SPLITTER}};
    float *const sizes[] = {&a->side_width, &a->tree_width, &a->bottom_height};
    const float wanted[] = {u->window.width - u->input.pointer.x, u->input.pointer.x,
                            u->window.height - u->input.pointer.y};
    for (size_t i = 0; i < COUNT(handles) && r->side.width > 0; i++) {
        const bool dragged = ui_drags(u, hash_string(i, "splitter"), handles[i]);
        if (dragged && !u->input.pressed)
            *sizes[i] = glm_max(wanted[i], 1);
        if (dragged || ui_hovers(u, handles[i]))
            u->cursor = i < 2 ? SDL_SYSTEM_CURSOR_SIZEWE : SDL_SYSTEM_CURSOR_SIZENS;
    }
}

static void draw_panels(app *a) {
    const regions *r = &a->regions;
    painter *p = &a->painter;
    ui_clip(&a->ui, a->ui.window);
    paint_rect(p, (rect){0, bottom_of(r->toolbar) - 1, r->toolbar.width, 1}, 0, COLOR_BORDER);
    paint_rect(p, (rect){r->side.x, r->side.y, 1, r->side.height}, 0, COLOR_BORDER);
    paint_rect(p, (rect){0, r->bottom.y, r->bottom.width, 1}, 0, COLOR_BORDER);
    if (r->tree.width > 0) {
        paint_rect(p, (rect){right_of(r->tree) - 1, r->tree.y, 1, r->tree.height}, 0, COLOR_BORDER);
        draw_tree_panel(a, r->tree);
    }
    draw_side(a, r->side);
    draw_log_panel(a, r->bottom);
    draw_toolbar(a, r->toolbar);
}

void app_frame(app *a, int width, int height, float scale, double seconds) {
    ui *u = &a->ui;
    const rect window = {0, 0, (float)width / scale, (float)height / scale};
    painter_begin(&a->painter, width, height, scale);
    ui_begin(u, window);
    u->blocked |= a->dialog.kind != DIALOG_NONE;
    handle_keys(a);
    notice_load(a);
    drag_splitters(a);
    a->regions = divide(a, window);

    // Input meets the pose that was last drawn; only then does time pass.
    fit_screen(a);
    handle_stage_input(a);
    if (!a->is_picture && (a->session.queued.length > 0 || !hs_world_at_rest(a->session.world)))
        session_run(&a->session, seconds / (1 << a->slowness));

    if (a->regions.side.width > 0)
        painter_clear(&a->painter, window, COLOR_PANEL);
    draw_stage(a);
    if (a->regions.side.width > 0)
        draw_panels(a);
    notice_load(a);
    draw_notices(a);
    draw_dialog(a);
    notice_load(a);
    ui_end(u);
}

bool app_is_moving(const app *a) {
    return !hs_world_at_rest(a->session.world) || a->session.queued.length > 0 ||
           (a->stage.shows_hit_map && !a->stage.shows_orbit && a->hit_map.stride > 1);
}
