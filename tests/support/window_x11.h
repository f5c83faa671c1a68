// For the window helpers' own files.
#ifndef TESTS_SUPPORT_WINDOW_X11_H
#define TESTS_SUPPORT_WINDOW_X11_H

#include "support/window.h"

#include <X11/Xlib.h>

Display *x_display(void);
Window x_window(void);
Atom x_atom(const char *name);
void send_message(const char *type, const long data[5]);

#endif
