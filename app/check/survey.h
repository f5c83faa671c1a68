// Audits one world at many screens, and merges what it finds into one finding for each node and cause.
#ifndef APP_CHECK_SURVEY_H
#define APP_CHECK_SURVEY_H

#include "support/screens.h"

// The aspect ratios between which a fault holds, as screens.
typedef struct ratio_range {
    hs_screen from, to;
    bool from_start, to_end; // it reaches that end of the sweep
} ratio_range;

typedef enum orientation { ANY_WAY_UP, PORTRAIT, LANDSCAPE } orientation;

typedef struct finding {
    hs_finding first; // as at the first of the screens
    screen_list screens;
    LIST(ratio_range) ranges;
    char *node, *by; // paths; `by` may be null
    char *message, *fix;
    char *source, *by_source; // files
    int line, by_line;
    int line_in_file; // in the checked file: its own, or that of the nearest node above it that is written there
    char *picture;    // SVG; null unless it was asked for
    bool accepted;    // by the baseline
} finding;

typedef struct survey {
    LIST(finding) findings;
    size_t handlers;
} survey;

typedef struct survey_plan {
    hs_audit_def audit;
    screen_list screens;   // empty for the presets
    orientation played_in; // faults that only the other presets show are notes
    bool sweep;
    const char *file; // the one that is checked; may be null
    bool pictures_of_failures, pictures_of_notes;
} survey_plan;

// Failures come first. On an error the survey holds what was found until then.
hs_status survey_world(hs_world *world, const survey_plan *plan, survey *out);
void survey_free(survey *done);

static inline bool is_failure(const finding *f) {
    return f->first.severity == HS_SEVERITY_FAILURE && !f->accepted;
}

// What the player settings of the Unity project at or above this path allow.
orientation project_orientation(const char *path);
// What the scaler of the node's root canvas is designed for.
orientation canvas_orientation(const hs_world *world, hs_node node);
bool holds_only_in(const finding *f, orientation way);

// Appends "every size", or a list.
void describe_screens(hs_text *out, const finding *f, size_t screen_count);
void describe_ranges(hs_text *out, const finding *f);
// Why it is only a note; null if its rule is.
const char *describe_excuse(const finding *f);
size_t count_screens(const survey_plan *plan);

// The scene as SVG, with the finding marked.
char *draw_finding(hs_world *world, const hs_finding *found, const hs_screen *screen);

#endif
