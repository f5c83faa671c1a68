// What `check` finds in the open scene.
#ifndef APP_WINDOW_PANELS_FINDINGS_H
#define APP_WINDOW_PANELS_FINDINGS_H

#include "window/app.h"

findings_view *findings_view_create(void);
void findings_view_destroy(findings_view *view);
// Scrolls back to the top.
void findings_view_reset(findings_view *view);
void draw_findings_panel(app *a, rect area);

#endif
