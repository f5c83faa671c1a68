// How far long work has got. Nothing here moves by itself, so that waiting costs no frames.
#include "ui/ui.h"

enum { BAR_HEIGHT = 3, DASH = 10 };

void ui_progress(ui *u, rect area, float share) {
    rect bar = centered_row(area, BAR_HEIGHT);
    paint_rect(u->painter, bar, 1, COLOR_HOVER);
    if (share >= 0) {
        paint_rect(u->painter, cut_left(&bar, glm_max(bar.width * share, BAR_HEIGHT)), 1, COLOR_BLUE);
        return;
    }
    for (; bar.width > 0; cut_left(&bar, DASH))
        paint_rect(u->painter, cut_left(&bar, DASH), 1, with_alpha(COLOR_BLUE, 0.6F));
}

bool ui_work_row(ui *u, rect row, const char *doing, float share) {
    const bool stopped = ui_button_right(u, &row, &(button){.label = "Stop", .small = true, .flat = true});
    ui_word(u, &row, STYLE_SMALL, COLOR_DIM, doing);
    ui_progress(u, inset(row, GAP, 0), share);
    return stopped;
}
