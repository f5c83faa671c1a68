#include "window/panels/pair_card.h"

#include "window/commands.h"
#include "window/stage/stage.h"

enum { MOST_NAMED = 3 };

static void cut_words(app *a, rect *panel, const char *title, hs_color color, const char *words) {
    ui *u = &a->ui;
    const float width = panel->width - 3 * MARGIN - 10;
    const float height = ui_paragraph(u, (rect){0, 0, width, 0}, STYLE_TEXT, (hs_color){0}, words) + ROW_HEIGHT + 16;
    rect area = inset(cut_bottom(panel, glm_min(height + MARGIN + GAP, panel->height * 0.8F)), MARGIN, 0);
    cut_top(&area, GAP);
    cut_bottom(&area, MARGIN);
    rect inside = {area.x + MARGIN, area.y + 6, width, 1e6F};
    ui_clip(u, area);
    paint_rect(&a->painter, area, RADIUS, COLOR_RAISED);
    paint_rect(&a->painter, (rect){area.x, area.y + 8, 2, area.height - 16}, 0, color);
    rect head = cut_top(&inside, ROW_HEIGHT);
    if (ui_button_right(u, &head, &(button){.icon = ICON_COPY, .tip = "Copy this", .flat = true, .small = true}))
        copy_to_clipboard(a, words, "the answer");
    ui_label(u, head, STYLE_BOLD, color, ALIGN_LEFT, title);
    ui_paragraph(u, inside, STYLE_TEXT, COLOR_TEXT, words);
    ui_clip(u, u->window);
}

static void cut_answer(app *a, rect *panel, const hs_pair *pair) {
    const hs_world *world = a->session.world;
    hs_text words = {0};
    hs_pair_describe(world, pair, &words);
    if (pair->fires && pair->overlapping && hs_world_paused(world))
        text_add(&words, " Time is paused: press Space to see their events in the log.");
    const char *if_it_fires = pair->overlapping ? "The trigger fires" : "The trigger would fire";
    cut_words(a, panel, pair->fires ? if_it_fires : "No trigger fires", pair->fires ? COLOR_GREEN : COLOR_RED,
              hs_text_chars(&words));
    hs_text_free(&words);
}

static void write_names(const hs_world *world, const pair_list *pairs, hs_text *out) {
    const size_t named = pairs->count <= MOST_NAMED ? pairs->count : MOST_NAMED - 1;
    for (size_t i = 0; i < named; i++) {
        if (i > 0)
            text_add(out, i + 1 == pairs->count ? " and " : ", ");
        hs_text_printf(out, "%.80s", hs_node_name(world, pairs->items[i].b));
    }
    if (named < pairs->count)
        hs_text_printf(out, " and %zu more", pairs->count - named);
}

static void cut_partners(app *a, rect *panel, hs_node trigger) {
    hs_world *world = a->session.world;
    pair_list *partners = &a->stage->partners;
    hs_text words = {0};
    list_partners(world, trigger, HS_PARTNERS_THAT_FIRE, partners);
    if (partners->count == 0)
        text_add(&words, "Nothing that is in the scene now");
    write_names(world, partners, &words);
    hs_text_printf(&words, " can set off %.80s. To ask about a node, Shift-click it, or drag it into the trigger.",
                   hs_node_name(world, trigger));
    cut_words(a, panel, "What sets it off", partners->count > 0 ? COLOR_TEAL : COLOR_RED, hs_text_chars(&words));
    hs_text_free(&words);
}

bool cut_pair_card(app *a, rect *panel) {
    const hs_world *world = a->session.world;
    const hs_node selected = a->session.look.selected;
    hs_pair pair;
    if (test_selected_pair(a, &pair)) {
        cut_answer(a, panel, &pair);
        return true;
    }
    if (!is_trigger(world, selected) || hs_node_placement(world, selected, &(hs_placement){0}) == HS_OK)
        return false;
    cut_partners(a, panel, selected);
    const bool takes_clicks = hs_node_has(world, selected, HS_MOUSE_MESSAGES) ||
                              !hs_node_is_null(hs_node_handler(world, selected, HS_POINTER_CLICK));
    return !takes_clicks;
}
