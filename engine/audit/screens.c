#include "core/memory.h"

#include <hitscope/audit.h>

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
