// A sweep audits a row of screens from the narrowest to the widest, and then closes in on the ratio at which each fault
// begins. A screen's place in the row is how much longer than square it is, in pixels: negative for portrait.
#include "audit/survey.h"

#include <stdlib.h>

enum { SHORT_SIDE = 1080, LONGEST_PORTRAIT = SHORT_SIDE * 21 / 9, LONGEST_LANDSCAPE = SHORT_SIDE * 32 / 9 };
enum { MOST_BISECTIONS = 400 };

static hs_screen screen_at(int place) {
    return (hs_screen){.width = SHORT_SIDE + (place > 0 ? place : 0), .height = SHORT_SIDE - (place < 0 ? place : 0)};
}

static int place_of(hs_screen screen) {
    return screen.width - screen.height;
}

// Each step is wider than the last by the same factor.
static int place_of_step(int step) {
    const double narrowest = log((double)SHORT_SIDE / LONGEST_PORTRAIT);
    const double widest = log((double)LONGEST_LANDSCAPE / SHORT_SIDE);
    const double ratio = exp(narrowest + (widest - narrowest) * step / HS_SWEEP_STEPS);
    return (int)lround(ratio >= 1 ? SHORT_SIDE * (ratio - 1) : SHORT_SIDE * (1 - 1 / ratio));
}

static int step_of(hs_screen screen) {
    int step = 0;
    while (place_of_step(step) < place_of(screen))
        step++;
    return step;
}

static hs_status extend_range(hs_surveyor *s, hs_survey_finding *finding, int step) {
    const hs_screen screen = screen_at(place_of_step(step));
    if (finding->screens.count == 0)
        HS_TRY(hs_survey_add_screen(s, finding, &screen));
    const size_t count = finding->ranges.count;
    const bool goes_on = count > 0 && step_of(finding->ranges.items[count - 1].to) >= step - 1;
    if (!goes_on) {
        HS_TRY(SURVEY_GROW(s, &finding->ranges));
        finding->ranges.items[finding->ranges.count++] = (hs_ratio_range){.from = screen, .from_start = step == 0};
    }
    hs_ratio_range *range = &finding->ranges.items[finding->ranges.count - 1];
    range->to = screen;
    range->to_end = step == HS_SWEEP_STEPS;
    return HS_OK;
}

static hs_status take_step(hs_surveyor *s, int step) {
    const hs_screen screen = screen_at(place_of_step(step));
    HS_TRY(hs_survey_audit(s, &screen));
    HS_EACH (const hs_finding, found, &s->found) {
        hs_survey_finding *merged;
        HS_TRY(hs_survey_merge(s, found, &merged));
        if (merged)
            HS_TRY(extend_range(s, merged, step));
    }
    return HS_OK;
}

static bool was_found(const hs_surveyor *s, const hs_finding *wanted) {
    HS_EACH (const hs_finding, found, &s->found)
        if (hs_finding_key(found) == hs_finding_key(wanted) &&
            (found->severity == wanted->severity || found->severity == HS_SEVERITY_FAILURE))
            return true;
    return false;
}

// Moves `faulty` as near to the next step in that direction as the finding still holds.
static hs_status close_in(hs_surveyor *s, const hs_finding *finding, hs_screen *faulty, int direction, int *budget) {
    int sound = place_of_step(step_of(*faulty) + direction);
    for (; abs(place_of(*faulty) - sound) > 1 && *budget > 0; --*budget) {
        const hs_screen middle = screen_at((place_of(*faulty) + sound) / 2);
        HS_TRY(hs_survey_audit(s, &middle));
        if (was_found(s, finding))
            *faulty = middle;
        else
            sound = place_of(middle);
    }
    return HS_OK;
}

hs_status hs_survey_sweep(hs_surveyor *s) {
    int budget = MOST_BISECTIONS;
    for (int step = 0; step <= HS_SWEEP_STEPS; step++)
        HS_TRY(take_step(s, step));
    HS_EACH (hs_survey_finding, finding, &s->out->findings) {
        HS_EACH (hs_ratio_range, range, &finding->ranges) {
            if (finding->state != s->visit->name)
                continue;
            if (!range->from_start)
                HS_TRY(close_in(s, &finding->first, &range->from, -1, &budget));
            if (!range->to_end)
                HS_TRY(close_in(s, &finding->first, &range->to, 1, &budget));
        }
    }
    return HS_OK;
}
