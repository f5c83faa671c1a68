// Dialogs: the keys, a path, and the questions before anything is lost.
#ifndef APP_WINDOW_DIALOGS_DIALOGS_H
#define APP_WINDOW_DIALOGS_DIALOGS_H

#include "window/app.h"

typedef enum dialog_kind {
    DIALOG_NONE,
    DIALOG_KEYS,
    DIALOG_OPEN,
    DIALOG_ADD,
    DIALOG_SAVE_AS,
    DIALOG_REPLACE,
    DIALOG_UNSAVED,
    DIALOG_APPLY,
} dialog_kind;

// What is waiting on the answer about unsaved edits.
typedef enum intent { INTENT_NONE, INTENT_QUIT, INTENT_OPEN, INTENT_RELOAD } intent;

typedef struct chooser chooser;
typedef struct applying applying;

struct dialog {
    dialog_kind kind;
    intent intent;
    bool file_changed; // on disk, as last seen
    char *scene_to_open;
    char *file_to_replace;
    chooser *chooser;
    applying *applying;
};

dialog *dialog_create(void);
void dialog_destroy(dialog *d);

// These ask first if edits would be lost. A folder is opened as a project, which loses none.
void request(app *a, intent what, const char *scene);
void request_save(app *a);
void open_dialog(app *a, dialog_kind kind);
// Opens it, or adds it while the dialog for that is open.
void take_dropped_file(app *a, const char *path);
// Whether a dialog, or the wait for a scene, takes all input.
bool is_dialog_up(const app *a);
void draw_dialog(app *a);

#endif
