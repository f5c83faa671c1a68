// The notices at the stage's edges.
#ifndef APP_WINDOW_PANELS_NOTICES_H
#define APP_WINDOW_PANELS_NOTICES_H

#include "window/app.h"

notices_view *notices_view_create(void);
void notices_view_destroy(notices_view *view);
void draw_notices(app *a);
// Whether the one that goes by itself is up at `a->now`.
bool is_notice_up(const app *a);
// Whether a press there is for a notice, and not for the scene under it.
bool is_on_notice(const notices_view *view, hs_vec2 point);
// Makes that so for another card, which is drawn after the notices.
void cover_stage(notices_view *view, rect card);
void end_notice(notices_view *view);
// For a notice that its cause has shown in a place of its own.
void skip_last_notice(app *a);

#endif
