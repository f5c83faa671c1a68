// The hit map's legend: the winners that hold the most of the screen, each with its stripes.
#include "window/commands.h"
#include "window/stage/hit_map.h"
#include "window/stage/stage.h"

#include <string.h>

enum { LEGEND_HEIGHT = 28, SWATCH = 12, WIDEST_NAME = 150, ROOM_FOR_THE_REST = 58, MOST_COMPARED = 40 };

static void paint_swatch(painter *p, rect area, hs_color color) {
    paint_frame(p, area, 2, 1.5F, color);
    paint_line(p, (hs_vec2){area.x + 1, bottom_of(area) - 1}, (hs_vec2){right_of(area) - 1, area.y + 1}, 1, color);
}

// With its parent's before it, if another winner has the same.
static const char *name_of(app *a, hs_node node, const territory *all, size_t count) {
    const hs_world *world = a->session.world;
    const char *name = hs_node_name(world, node);
    const hs_node parent = hs_node_parent(world, node);
    for (size_t i = 0; i < count && i < MOST_COMPARED && !hs_node_is_null(parent); i++)
        if (!hs_node_equal(all[i].node, node) && strcmp(hs_node_name(world, all[i].node), name) == 0)
            return text_set(&a->text, "%.80s/%.80s", hs_node_name(world, parent), name);
    return text_set(&a->text, "%.160s", name);
}

static void draw_winner(app *a, rect area, const territory *winner, const char *name) {
    ui *u = &a->ui;
    const bool pressed = ui_row(u, inset(area, -GAP, 2), false);
    rect row = area;
    paint_swatch(&a->painter, centered_row(cut_left(&row, SWATCH), SWATCH), hit_map_color(winner->node));
    cut_left(&row, GAP);
    ui_path(u, row, STYLE_SMALL, COLOR_TEXT, name);
    if (pressed)
        choose_node(a, winner->node);
    if (!ui_hovers(u, area))
        return;
    a->pointed_at = winner->node;
    hs_node_path(a->session.world, winner->node, &a->text);
    hs_text_printf(&a->text, " is the top hit on %s%% of the screen", rounded((float)winner->share * 100, 1).chars);
    ui_tip(u, area, hs_text_chars(&a->text));
}

void cut_hit_map_legend(app *a, rect *from) {
    if (!a->stage->shows_hit_map || a->stage->shows_orbit)
        return;
    ui *u = &a->ui;
    size_t count, shown = 0;
    const territory *all = hit_map_territories(a->hit_map, &count);
    const rect strip = cut_top(from, LEGEND_HEIGHT);
    rect row = inset(strip, MARGIN, 0);
    paint_rect(&a->painter, inset(strip, 0, 1), 0, COLOR_RAISED);
    ui_word(u, &row, STYLE_SMALL, COLOR_DIM, count > 0 ? "Stripes show the top hit:" : "No click hits anything here");
    for (; shown < count; shown++) {
        const char *name = name_of(a, all[shown].node, all, count);
        const float width = SWATCH + GAP + glm_min(ceilf(ui_width(u, STYLE_SMALL, name)) + 1, WIDEST_NAME);
        if (GAP + width + (shown + 1 < count ? (float)ROOM_FOR_THE_REST : 0) > row.width)
            break;
        draw_winner(a, inset(cut_left(&row, width + 2 * GAP), GAP, 0), &all[shown], name);
    }
    if (shown == count)
        return;
    ui_tip(u, row, "Point at the stage to name any of them. Where there are no stripes, a click hits nothing.");
    ui_label(u, row, STYLE_SMALL, COLOR_DIM, ALIGN_RIGHT, text_set(&a->text, "+%zu more", count - shown));
}

void draw_hit_map_legend_on_stage(app *a) {
    const rect stage = a->regions.stage;
    cut_hit_map_legend(a, &(rect){stage.x, bottom_of(stage) - LEGEND_HEIGHT + 1, stage.width, LEGEND_HEIGHT});
}
