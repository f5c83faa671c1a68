#include "window/dialogs/box.h"

enum { QUESTION_WIDTH = 460, PADDING = 20, TITLE_HEIGHT = 30 };

rect draw_box(ui *u, float width, float height, const char *title) {
    rect box = around(center_of(u->window), glm_min(width, u->window.width - 2 * GAP),
                      glm_min(height + TITLE_HEIGHT + 2 * PADDING, u->window.height - 2 * GAP));
    box = (rect){roundf(box.x), glm_max(roundf(box.y * 0.8F), GAP), box.width, box.height};
    paint_rect(u->painter, u->window, 0, (hs_color){6, 8, 12, 150});
    ui_card(u, box);
    rect inside = inset(box, PADDING, PADDING);
    ui_label(u, (rect){inside.x, inside.y, inside.width, 20}, STYLE_TITLE, COLOR_TEXT, ALIGN_LEFT, title);
    cut_top(&inside, TITLE_HEIGHT);
    return inside;
}

rect draw_question(ui *u, const char *title, const char *question) {
    const float width = glm_min(QUESTION_WIDTH, u->window.width - 2 * GAP) - 2 * PADDING;
    const float height = ui_paragraph(u, (rect){0, 0, width, 0}, STYLE_TEXT, (hs_color){0}, question);
    rect inside = draw_box(u, QUESTION_WIDTH, height + BOX_BUTTONS_HEIGHT, title);
    ui_paragraph(u, inside, STYLE_TEXT, COLOR_DIM, question);
    return cut_bottom(&inside, CONTROL_HEIGHT);
}

bool dialog_button(ui *u, rect *row, const char *label, SDL_Keycode key) {
    const bool is_main = key == SDLK_RETURN;
    const button look = {.label = label, .on = is_main, .flat = true, .color = is_main ? (hs_color){0} : COLOR_TEXT};
    return ui_button_right(u, row, &look) || ui_take_key(u, key) || (is_main && ui_take_key(u, SDLK_KP_ENTER));
}
