#include "platform/system.h"

#include <SDL_hints.h>

// With the first hint, SDL gives sizes in points on each monitor, as it does on Wayland. With the second, an input
// method shows its own list of candidates.
bool prepare_display(void) {
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    return true;
}

const char *displayless_driver(void) {
    return NULL;
}

const char *opengl_advice(void) {
    return "Update the graphics driver. A remote desktop or a virtual machine may offer no OpenGL 3.3 at all.";
}

float desktop_scale(void) {
    return 1;
}
