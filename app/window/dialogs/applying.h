// The question before fixes are written to Unity's files.
#ifndef APP_WINDOW_DIALOGS_APPLYING_H
#define APP_WINDOW_DIALOGS_APPLYING_H

#include "window/dialogs/dialogs.h"

applying *applying_create(void);
void applying_destroy(applying *state);

// Copies the fixes. `are_tried` says that they are the latest edit, which the files will then hold.
void ask_to_apply(app *a, const hs_fix_list *fixes, bool are_tried);
void draw_apply_dialog(app *a);
// True once it is known how many files use the prefabs that would change.
bool tend_applying(applying *state);
// Writes over `out` the folder of the open scene's project, and returns it.
const char *project_folder_of(const app *a, hs_text *out);

#endif
