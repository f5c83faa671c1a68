// The frame and the buttons that all dialogs share.
#ifndef APP_WINDOW_DIALOGS_BOX_H
#define APP_WINDOW_DIALOGS_BOX_H

#include "ui/ui.h"

enum { BOX_BUTTONS_HEIGHT = 44 };

// Shades the window, and returns the room inside the box, which is less than was asked for if the window is small.
rect draw_box(ui *u, float width, float height, const char *title);
// A box with a paragraph. Returns the row for its buttons.
rect draw_question(ui *u, const char *title, const char *question);
// At the right of the row. The one for Return stands out.
bool dialog_button(ui *u, rect *row, const char *label, SDL_Keycode key);

#endif
