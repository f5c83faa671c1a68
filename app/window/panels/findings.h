// What `check` finds in the open scene.
#ifndef APP_WINDOW_PANELS_FINDINGS_H
#define APP_WINDOW_PANELS_FINDINGS_H

#include "window/app.h"

findings_view *findings_view_create(void);
void findings_view_destroy(findings_view *view);
// Scrolls back to the top.
void findings_view_reset(findings_view *view);
// While the tab shows, starts a survey on a worker whenever the scene has changed. True if one has ended.
bool tend_findings(app *a);
bool findings_are_busy(const app *a);
void draw_findings_panel(app *a, rect area);

#endif
