#include "platform/system.h"

#include <SDL_video.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const float PLAIN_DPI = 96, LARGEST_SCALE = 4, STEPS = 4;

// With no display, SDL would fall back on a driver whose windows nobody sees.
bool prepare_display(void) {
    return getenv("DISPLAY") || getenv("WAYLAND_DISPLAY") || getenv("SDL_VIDEODRIVER");
}

const char *displayless_driver(void) {
    return "offscreen";
}

const char *opengl_advice(void) {
    return "On Debian, install libgl1, libegl1, libegl-mesa0 and libgl1-mesa-dri.";
}

// X11 leaves scaling to the program; desktops say how much through Xft.dpi, which SDL reports, or GDK_SCALE.
float desktop_scale(void) {
    const char *asked = getenv("GDK_SCALE");
    if (strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0)
        return 1;
    if (asked && strtof(asked, NULL) >= 1)
        return fminf(strtof(asked, NULL), LARGEST_SCALE);
    float dpi = PLAIN_DPI;
    SDL_GetDisplayDPI(0, NULL, &dpi, NULL);
    return fminf(fmaxf(floorf(dpi / PLAIN_DPI * STEPS + 0.1F) / STEPS, 1), LARGEST_SCALE);
}
