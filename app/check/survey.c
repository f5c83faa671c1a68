#include "check/survey.h"

#include "support/lookup.h"
#include "support/strings.h"

#include <math.h>
#include <string.h>

enum {
    SWEEP_STEPS = 48,
    SHORT_SIDE = 1080,
    LONGEST_PORTRAIT = SHORT_SIDE * 21 / 9,
    LONGEST_LANDSCAPE = SHORT_SIDE * 32 / 9
};
enum { MOST_PICTURES = 100, MOST_BISECTIONS = 400 };

// No canvas that a game loads a prefab into has more room than this.
static const hs_screen ROOMY = {.width = 4096, .height = 4096};

typedef struct surveyor {
    hs_world *world;
    const survey_plan *plan;
    survey *out;
    hs_finding_list found;
    lookup place_by_key;
    lookup beyond_context; // the findings that hold even on a roomy screen
    size_t pictures, bisections;
} surveyor;

static uint64_t key_of(const hs_finding *f) {
    return hash_bytes((uint64_t)f->check, (uint32_t[]){f->node.serial, f->by.serial}, 2 * sizeof(uint32_t));
}

static hs_status audit_at(surveyor *s, const hs_screen *screen) {
    // Each screen starts from the scene as written, since a partly anchored widget remembers a squeeze.
    hs_status status = hs_world_resize(s->world, screen->width, screen->height);
    status = status == HS_OK ? hs_world_reset(s->world) : status;
    status = status == HS_OK ? hs_world_audit(s->world, &s->plan->audit, screen, &s->found) : status;
    EACH (hs_finding, f, &s->found) {
        if (f->excuse == HS_EXCUSE_CONTEXT && lookup_get(&s->beyond_context, key_of(f)) != NOT_FOUND) {
            f->excuse = HS_EXCUSE_NONE;
            f->severity = s->plan->audit.severities[f->check];
        }
    }
    s->out->handlers = s->found.checked;
    return status;
}

static char *path_of(const hs_world *world, hs_node node) {
    hs_text path = {0};
    char *copy = hs_node_is_null(node) ? NULL : copy_string(hs_node_path(world, node, &path));
    hs_text_free(&path);
    return copy;
}

static int find_line_in_file(const surveyor *s, hs_node node) {
    for (; s->plan->file && !hs_node_is_null(node); node = hs_node_parent(s->world, node)) {
        const hs_source source = hs_node_source(s->world, node);
        if (source.file && (!hs_is_unity_path(source.file) || strcmp(source.file, s->plan->file) == 0))
            return source.line;
    }
    return 1;
}

static hs_status describe(surveyor *s, const hs_finding *found, const hs_screen *screen, finding *out) {
    hs_text message = {0}, fix = {0};
    const hs_status status = hs_finding_describe(s->world, found, &message, &fix);
    const hs_source source = hs_node_source(s->world, found->node), by = hs_node_source(s->world, found->by);
    const bool wanted =
        s->plan->pictures_of_failures && (found->severity == HS_SEVERITY_FAILURE || s->plan->pictures_of_notes);
    const bool pictured = wanted && s->pictures++ < MOST_PICTURES;
    *out = (finding){.first = *found,
                     .node = path_of(s->world, found->node),
                     .by = path_of(s->world, found->by),
                     .message = copy_string(hs_text_chars(&message)),
                     .fix = copy_string(hs_text_chars(&fix)),
                     .source = copy_string(source.file ? source.file : ""),
                     .by_source = copy_string(by.file ? by.file : ""),
                     .line = source.line,
                     .by_line = by.line,
                     .line_in_file = find_line_in_file(s, found->node),
                     .picture = pictured ? draw_finding(s->world, found, screen) : NULL};
    hs_text_free(&message);
    hs_text_free(&fix);
    return status;
}

static void free_finding(finding *f) {
    char *const strings[] = {f->node, f->by, f->message, f->fix, f->source, f->by_source, f->picture};
    for (size_t i = 0; i < COUNT(strings); i++)
        free(strings[i]);
    LIST_FREE(&f->screens);
    LIST_FREE(&f->ranges);
}

// A failure replaces a note of the same cause, and is not diluted by one. `merged` is null if it was left out.
static hs_status merge(surveyor *s, const hs_finding *found, const hs_screen *screen, finding **merged) {
    const size_t place = lookup_get(&s->place_by_key, key_of(found));
    *merged = place == NOT_FOUND ? NULL : &s->out->findings.items[place];
    if (*merged && (*merged)->first.severity > found->severity) {
        *merged = NULL;
        return HS_OK;
    }
    if (*merged && (*merged)->first.severity == found->severity)
        return HS_OK;
    if (*merged) {
        free_finding(*merged);
    } else {
        lookup_put(&s->place_by_key, key_of(found), s->out->findings.count);
        LIST_ADD(&s->out->findings, (finding){.line = 0});
        *merged = &s->out->findings.items[s->out->findings.count - 1];
    }
    return describe(s, found, screen, *merged);
}

static hs_status survey_screen(surveyor *s, const hs_screen *screen) {
    hs_status status = audit_at(s, screen);
    for (size_t i = 0; i < s->found.count && status == HS_OK; i++) {
        finding *merged;
        status = merge(s, &s->found.items[i], screen, &merged);
        if (merged)
            LIST_ADD(&merged->screens, *screen);
    }
    return status;
}

// A sweep's screens are numbered by how much longer than square they are: negative for portrait.
static hs_screen screen_along(int place) {
    return (hs_screen){.width = SHORT_SIDE + (place > 0 ? place : 0), .height = SHORT_SIDE - (place < 0 ? place : 0)};
}

static int place_of_step(int step) {
    const double narrowest = log((double)SHORT_SIDE / LONGEST_PORTRAIT),
                 widest = log((double)LONGEST_LANDSCAPE / SHORT_SIDE);
    const double ratio = exp(narrowest + (widest - narrowest) * step / SWEEP_STEPS);
    return (int)lround(ratio >= 1 ? SHORT_SIDE * (ratio - 1) : SHORT_SIDE * (1 - 1 / ratio));
}

static int place_of(hs_screen screen) {
    return screen.width - screen.height;
}

// Moves `faulty` as near to `sound` as the finding still holds.
static hs_status close_in(surveyor *s, const finding *f, hs_screen *faulty, int sound) {
    while (abs(place_of(*faulty) - sound) > 1 && s->bisections++ < MOST_BISECTIONS) {
        const hs_screen middle = screen_along((place_of(*faulty) + sound) / 2);
        const hs_status status = audit_at(s, &middle);
        if (status != HS_OK)
            return status;
        bool holds = false;
        EACH (const hs_finding, found, &s->found)
            holds |= key_of(found) == key_of(&f->first) && found->severity >= f->first.severity;
        *faulty = holds ? middle : *faulty;
        sound = holds ? sound : place_of(middle);
    }
    return HS_OK;
}

static int step_of(hs_screen screen) {
    int step = 0;
    while (place_of_step(step) < place_of(screen))
        step++;
    return step;
}

static void extend_range(finding *f, int step) {
    const hs_screen screen = screen_along(place_of_step(step));
    if (f->screens.count == 0)
        LIST_ADD(&f->screens, screen);
    if (f->ranges.count == 0 || step_of(f->ranges.items[f->ranges.count - 1].to) != step - 1)
        LIST_ADD(&f->ranges, (ratio_range){.from = screen, .from_start = step == 0});
    f->ranges.items[f->ranges.count - 1].to = screen;
    f->ranges.items[f->ranges.count - 1].to_end = step == SWEEP_STEPS;
}

static hs_status sweep(surveyor *s) {
    hs_status status = HS_OK;
    for (int step = 0; step <= SWEEP_STEPS && status == HS_OK; step++) {
        const hs_screen screen = screen_along(place_of_step(step));
        status = audit_at(s, &screen);
        for (size_t i = 0; i < s->found.count && status == HS_OK; i++) {
            finding *merged;
            status = merge(s, &s->found.items[i], &screen, &merged);
            if (merged)
                extend_range(merged, step);
        }
    }
    EACH (finding, f, &s->out->findings) {
        EACH (ratio_range, range, &f->ranges) {
            if (!range->from_start && status == HS_OK)
                status = close_in(s, f, &range->from, place_of_step(step_of(range->from) - 1));
            if (!range->to_end && status == HS_OK)
                status = close_in(s, f, &range->to, place_of_step(step_of(range->to) + 1));
        }
    }
    return status;
}

// On a canvas that only stands in for the game's, a fault counts if no amount of room cures it.
static hs_status look_beyond_context(surveyor *s) {
    bool has_implied_canvas = false;
    for (hs_node root = hs_world_first_node(s->world); !hs_node_is_null(root);
         root = hs_node_next_sibling(s->world, root))
        has_implied_canvas |= hs_node_is_implied(s->world, root) && hs_node_has(s->world, root, HS_CANVAS);
    const hs_status status = has_implied_canvas ? audit_at(s, &ROOMY) : HS_OK;
    EACH (const hs_finding, f, &s->found)
        if (f->excuse == HS_EXCUSE_CONTEXT && (f->check == HS_CHECK_BLOCKED || f->check == HS_CHECK_OFF_SCREEN))
            lookup_put(&s->beyond_context, key_of(f), 0);
    return status;
}

// The presets are of both kinds, and most games are played only one way up.
static void excuse_other_orientation(surveyor *s) {
    EACH (finding, f, &s->out->findings) {
        const orientation way =
            s->plan->played_in != ANY_WAY_UP ? s->plan->played_in : canvas_orientation(s->world, f->first.node);
        if (is_failure(f) && way != ANY_WAY_UP && holds_only_in(f, way == PORTRAIT ? LANDSCAPE : PORTRAIT)) {
            f->first.severity = HS_SEVERITY_NOTE;
            f->first.excuse = HS_EXCUSE_ORIENTATION;
        }
    }
}

static int compare_findings(const void *first, const void *second) {
    const hs_finding *a = &((const finding *)first)->first, *b = &((const finding *)second)->first;
    const int64_t differences[] = {(int64_t)b->severity - a->severity, (int64_t)a->node.serial - b->node.serial,
                                   (int64_t)a->check - b->check, (int64_t)a->by.serial - b->by.serial};
    for (size_t i = 0; i < COUNT(differences); i++)
        if (differences[i] != 0)
            return differences[i] < 0 ? -1 : 1;
    return 0;
}

size_t count_screens(const survey_plan *plan) {
    size_t count = plan->screens.count;
    while (plan->screens.count == 0 && hs_screen_preset(count))
        count++;
    return count;
}

// A bare size that is a preset's gets that preset's notch and density.
static hs_screen screen_to_check(const survey_plan *plan, size_t index) {
    const hs_screen screen = plan->screens.count ? plan->screens.items[index] : *hs_screen_preset(index);
    for (size_t i = 0; hs_screen_preset(i); i++)
        if (hs_screen_preset(i)->width == screen.width && hs_screen_preset(i)->height == screen.height)
            return *hs_screen_preset(i);
    return screen;
}

hs_status survey_world(hs_world *world, const survey_plan *plan, survey *out) {
    surveyor s = {.world = world, .plan = plan, .out = out};
    hs_status status = look_beyond_context(&s);
    for (size_t i = 0; i < count_screens(plan) && status == HS_OK; i++) {
        const hs_screen screen = screen_to_check(plan, i);
        status = survey_screen(&s, &screen);
    }
    if (plan->sweep && status == HS_OK)
        status = sweep(&s);
    if (!plan->sweep && plan->screens.count == 0)
        excuse_other_orientation(&s);
    if (out->findings.count > 0)
        qsort(out->findings.items, out->findings.count, sizeof(finding), compare_findings);
    hs_finding_list_free(&s.found);
    lookup_free(&s.place_by_key);
    lookup_free(&s.beyond_context);
    return status;
}

void survey_free(survey *done) {
    EACH (finding, f, &done->findings)
        free_finding(f);
    LIST_FREE(&done->findings);
}
