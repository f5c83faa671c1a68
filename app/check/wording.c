// The parts of a finding that every kind of report words alike.
#include "check/survey.h"

#include "support/strings.h"

void describe_screens(hs_text *out, const finding *f, size_t screen_count) {
    if (f->screens.count == screen_count && screen_count > 1) {
        text_add(out, "every size");
        return;
    }
    EACH (const hs_screen, screen, &f->screens) {
        hs_text_printf(out, "%s%dx%d", screen == f->screens.items ? "" : ", ", screen->width, screen->height);
        if (screen->name)
            hs_text_printf(out, " (%s)", screen->name);
    }
}

static void describe_ratio(hs_text *out, hs_screen screen) {
    const float width = (float)screen.width, height = (float)screen.height;
    hs_text_printf(out, "%s:%s (%dx%d)", rounded(width > height ? 9 * width / height : 9, 1).chars,
                   rounded(width > height ? 9 : 9 * height / width, 1).chars, screen.width, screen.height);
}

void describe_ranges(hs_text *out, const finding *f) {
    EACH (const ratio_range, range, &f->ranges) {
        text_add(out, range == f->ranges.items ? "" : "; ");
        if (range->from_start && range->to_end) {
            text_add(out, "at every ratio from 9:21 to 32:9");
        } else if (range->from_start || range->to_end) {
            text_add(out, "begins at ");
            describe_ratio(out, range->from_start ? range->to : range->from);
            text_add(out, range->from_start ? " and holds when narrower" : " and holds when wider");
        } else {
            text_add(out, "from ");
            describe_ratio(out, range->from);
            text_add(out, " to ");
            describe_ratio(out, range->to);
        }
    }
}

const char *describe_excuse(const finding *f) {
    if (f->accepted)
        return "the baseline holds it";
    switch (f->first.excuse) {
    case HS_EXCUSE_NONE:
        return NULL;
    case HS_EXCUSE_MODAL:
        return "it is behind a visible full-screen backdrop";
    case HS_EXCUSE_HIDDEN:
        return "it is hidden on purpose";
    case HS_EXCUSE_CONTEXT:
        return "this rests on a canvas, raycaster or camera that the game would load around it";
    case HS_EXCUSE_UNPLACED:
        return "the game places this prefab when it loads it";
    case HS_EXCUSE_APPROXIMATE:
        return "a rectangle involved is approximate";
    case HS_EXCUSE_IN_WORLD:
        return "it stands in the world, where the camera may move";
    case HS_EXCUSE_SCROLLED:
        return "the player can scroll it into the clear";
    case HS_EXCUSE_LOCKED:
        return "it is switched off on purpose";
    case HS_EXCUSE_BACKDROP:
        return "it is a backdrop, which lies behind other things on purpose";
    case HS_EXCUSE_ORIENTATION:
        return "the game is not made to be played this way up";
    }
    return NULL;
}
