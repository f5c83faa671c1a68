#include "support/screens.h"

#include <math.h>
#include <string.h>
#include <strings.h>

bool parse_screen(const char *text, hs_screen *out) {
    for (size_t i = 0; hs_screen_preset(i); i++) {
        if (strcasecmp(text, hs_screen_preset(i)->name) == 0) {
            *out = *hs_screen_preset(i);
            return true;
        }
    }
    char *end;
    const long width = strtol(text, &end, 10);
    end += strspn(end, " ");
    const size_t times = *end == 'x' || *end == 'X' ? 1 : strncmp(end, "×", 2) == 0 ? 2 : 0;
    const long height = times ? strtol(end + times, &end, 10) : 0;
    if (*end || width < 1 || height < 1 || width > HS_MAX_SCREEN_SIDE || height > HS_MAX_SCREEN_SIDE)
        return false;
    *out = (hs_screen){.width = (int)width, .height = (int)height};
    return true;
}

hs_screen designed_screen(const hs_world *world) {
    enum { SMALLEST_SIDE = 160 };
    EACH_NODE (node, world) {
        hs_scaler scaler;
        if (!hs_node_has_live(world, node, HS_SCALER) || hs_node_get_scaler(world, node, &scaler) != HS_OK)
            continue;
        const hs_vec2 size = scaler.reference;
        if (fminf(size.x, size.y) >= SMALLEST_SIDE && fmaxf(size.x, size.y) <= HS_MAX_SCREEN_SIDE)
            return (hs_screen){.width = (int)size.x, .height = (int)size.y};
        return (hs_screen){.width = 1920, .height = 1080};
    }
    return PLAIN_SCREEN;
}
