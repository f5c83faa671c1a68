// The project's scenes and prefabs, in place of the stage and the panels.
#ifndef APP_WINDOW_PROJECT_BROWSER_H
#define APP_WINDOW_PROJECT_BROWSER_H

#include "window/app.h"

browser_view *browser_view_create(void);
void browser_view_destroy(browser_view *view);
// For another project.
void browser_view_reset(browser_view *view);
void search_browser(browser_view *view, const char *text);
void draw_browser(app *a, rect area);

#endif
