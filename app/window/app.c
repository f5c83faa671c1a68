#include "window/app.h"

#include "cli/terminal.h"
#include "window/commands.h"
#include "window/dialogs/dialogs.h"
#include "window/panels/explanation.h"
#include "window/panels/findings.h"
#include "window/panels/hits.h"
#include "window/panels/log.h"
#include "window/panels/notices.h"
#include "window/panels/properties.h"
#include "window/panels/toolbar.h"
#include "window/panels/tree.h"
#include "window/stage/hit_map.h"
#include "window/stage/orbit.h"
#include "window/stage/stage.h"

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

hs_screen first_screen(const window_settings *given) {
    if (given->screen.width > 0)
        return given->screen;
    if (given->script) // so that it gives the same hits as `play`
        return given->size;
    if (!given->no_panels && hs_is_unity_path(given->scene))
        return PLAIN_SCREEN;
    const rect window = {0, 0, (float)given->size.width, (float)given->size.height};
    const rect stage = divide(&(app){.hides_panels = given->no_panels}, window).stage;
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

static void create_parts(app *a) {
    a->stage = stage_view_create();
    a->hit_map = hit_map_create();
    a->orbit = orbit_view_create();
    a->tree = tree_view_create();
    a->hits = hits_view_create();
    a->properties = properties_view_create();
    a->findings = findings_view_create();
    a->log = log_view_create();
    a->notices = notices_view_create();
    a->dialog = dialog_create();
}

static void destroy_parts(app *a) {
    stage_view_destroy(a->stage);
    hit_map_destroy(a->hit_map);
    orbit_view_destroy(a->orbit);
    tree_view_destroy(a->tree);
    hits_view_destroy(a->hits);
    properties_view_destroy(a->properties);
    findings_view_destroy(a->findings);
    log_view_destroy(a->log);
    notices_view_destroy(a->notices);
    dialog_destroy(a->dialog);
}

static side_tab first_tab(const shown_views *shown) {
    if (shown->findings)
        return TAB_FINDINGS;
    return shown->properties ? TAB_PROPERTIES : TAB_HITS;
}

bool app_start(app *a) {
    const window_settings *given = a->session.given;
    create_parts(a);
    a->hides_panels = given->no_panels;
    a->stage->screen_was_chosen = given->screen.width > 0 || given->script;
    a->stage->screen = a->stage->screen_was_chosen ? given->screen : suggest_screen(a);
    a->stage->shows_hit_map = given->shown.hit_map;
    a->stage->shows_targets = given->shown.targets;
    a->stage->shows_orbit = given->shown.orbit;
    a->log->shows_timeline = given->shown.timeline;
    a->tab = first_tab(&given->shown);
    a->dialog->kind = given->shown.keys ? DIALOG_KEYS : DIALOG_NONE;
    a->ui.painter = &a->painter;
    return painter_open(&a->painter, a->session.media) && shapes_open(&a->shapes);
}

bool app_apply_settings(app *a) {
    session *s = &a->session;
    const hs_screen screen = a->stage->screen;
    if (screen.width > 0 &&
        (hs_world_screen(s->world).x != (float)screen.width || hs_world_screen(s->world).y != (float)screen.height))
        session_do(s, text_set(&a->text, "resize: [%d, %d]", screen.width, screen.height));
    for (size_t i = 0; i < s->given->point_count; i++)
        inspect_click(&s->look, s->world, s->given->points[i]);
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
        destroy_parts(a);
        shapes_close(&a->shapes);
        painter_close(&a->painter);
    }
    ui_free(&a->ui);
    hs_text_free(&a->text);
}

// Its screen, searches and places in lists would hide parts of another scene.
static void reset_panels(app *a) {
    if (!a->stage->screen_was_chosen)
        a->stage->screen = suggest_screen(a);
    tree_view_reset(a->tree);
    hits_view_reset(a->hits);
    properties_view_reset(a->properties);
    findings_view_reset(a->findings);
    log_view_reset(a->log);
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
    stage_forget_world(a->stage);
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
    u->blocked |= a->dialog->kind != DIALOG_NONE;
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
           (a->stage->shows_hit_map && !a->stage->shows_orbit && hit_map_is_coarse(a->hit_map));
}
