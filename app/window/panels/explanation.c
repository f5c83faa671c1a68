#include "window/panels/explanation.h"

#include "window/commands.h"
#include "window/panels/pair_card.h"

void cut_explanation(app *a, rect *panel) {
    static const char *const titles[] = {"Gets the click", "Not interactable", "Nothing handles it", "Loses the click"};
    const hs_color colors[] = {COLOR_GREEN, COLOR_RED, COLOR_DIM, COLOR_RED};
    const inspection *look = &a->session.look;
    ui *u = &a->ui;
    if (cut_pair_card(a, panel) || look->sentence.length == 0)
        return;
    const float width = panel->width - 3 * MARGIN - 10;
    const float height =
        ui_paragraph(u, (rect){0, 0, width, 0}, STYLE_TEXT, (hs_color){0}, look->sentence.chars) + ROW_HEIGHT + 16;
    rect area = inset(cut_bottom(panel, glm_min(height + MARGIN + GAP, panel->height * 0.6F)), MARGIN, 0);
    cut_top(&area, GAP);
    cut_bottom(&area, MARGIN);
    rect inside = {area.x + MARGIN, area.y + 8, width, 1e6F};
    ui_clip(u, area);
    paint_rect(&a->painter, area, RADIUS, COLOR_RAISED);
    paint_rect(&a->painter, (rect){area.x, area.y + 8, 2, area.height - 16}, 0, colors[look->outcome]);
    rect title = cut_top(&inside, ROW_HEIGHT);
    title = (rect){title.x, title.y - 2, title.width + 6, title.height};
    if (ui_button_right(
            u, &title,
            &(button){.icon = ICON_COPY, .tip = "Copy the report (Ctrl Shift C)", .flat = true, .small = true}))
        copy_report(a);
    if (hs_node_exists(a->session.world, look->selected) && !hs_node_is_active(a->session.world, look->selected) &&
        ui_button_right(
            u, &title,
            &(button){.label = "Activate", .tip = "Make it and all above it active (A)", .on = true, .small = true}))
        edit_activate(&a->session, look->selected);
    ui_label(u, title, STYLE_BOLD, colors[look->outcome], ALIGN_LEFT, titles[look->outcome]);
    ui_paragraph(u, inside, STYLE_TEXT, COLOR_TEXT, hs_text_chars(&look->sentence));
    ui_clip(u, u->window);
}
