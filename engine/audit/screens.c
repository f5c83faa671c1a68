#include "core/text.h"

#include <hitscope/audit.h>

#include <stdlib.h>
#include <string.h>

// The phone is 390x844 points at three pixels each, with a notch of 47 points and a home bar of 34, or 21 on its side.
static const hs_screen presets[] = {
    {"16:9", "Desktop 16:9", 1920, 1080, 0, {0, 0, 0, 0}},
    {"16:10", "Laptop 16:10", 1280, 800, 0, {0, 0, 0, 0}},
    {"21:9", "Ultrawide 21:9", 3440, 1440, 0, {0, 0, 0, 0}},
    {"4k", "4K", 3840, 2160, 0, {0, 0, 0, 0}},
    {"tablet", "Tablet 4:3", 2048, 1536, 2, {0, 40, 0, 0}},
    {"tablet-portrait", "Tablet, portrait", 1536, 2048, 2, {0, 40, 0, 0}},
    {"phone-landscape", "Phone, landscape", 2532, 1170, 3, {141, 63, 141, 0}},
    {"phone-portrait", "Phone, portrait", 1170, 2532, 3, {0, 102, 0, 141}},
    {"small-phone-landscape", "Small phone, landscape", 1334, 750, 2, {0, 0, 0, 0}},
    {"small-phone-portrait", "Small phone, portrait", 750, 1334, 2, {0, 0, 0, 0}},
};

const hs_screen *hs_screen_preset(size_t index) {
    return index < HS_COUNT(presets) ? &presets[index] : NULL;
}

hs_orientation hs_screen_orientation(const hs_screen *screen) {
    return screen->height > screen->width ? HS_ORIENTATION_PORTRAIT : HS_ORIENTATION_LANDSCAPE;
}

bool hs_screen_parse(const char *text, hs_screen *out) {
    static const char TIMES[] = "×";
    for (size_t i = 0; i < HS_COUNT(presets); i++) {
        if (hs_same_word(text, presets[i].name)) {
            *out = presets[i];
            return true;
        }
    }
    char *end;
    const long width = strtol(text, &end, 10);
    end += strspn(end, " ");
    if (*end == 'x' || *end == 'X')
        end++;
    else if (strncmp(end, TIMES, strlen(TIMES)) == 0)
        end += strlen(TIMES);
    else
        return false;
    const long height = strtol(end, &end, 10);
    if (*end || width < 1 || height < 1 || width > HS_MAX_SCREEN_SIDE || height > HS_MAX_SCREEN_SIDE)
        return false;
    *out = (hs_screen){.width = (int)width, .height = (int)height};
    return true;
}
