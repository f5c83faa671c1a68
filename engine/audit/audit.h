// Measuring how much of a node can be clicked, and judging the result.
#ifndef HS_AUDIT_AUDIT_H
#define HS_AUDIT_AUDIT_H

#include "raycast/picker.h"

#include <hitscope/audit.h>

enum { HS_MOST_TARGETS = 32, HS_MOST_RIVALS = 8 };

typedef struct hs_auditor {
    const hs_picker *picker;
    const hs_scene *scene;
    const hs_audit_def *def;
    const hs_screen *screen;
    hs_hit_list hits;
    hs_finding_list *findings;
    hs_map crowd_winners; // by point
} hs_auditor;

// A node that takes some of another's sample points.
typedef struct hs_rival {
    uint32_t slot, target;
    uint32_t samples;
    hs_vec2 point;
} hs_rival;

typedef struct hs_rivals {
    hs_rival items[HS_MOST_RIVALS];
    uint32_t samples; // of all of them
} hs_rivals;

// What became of a grid of points over a node that handles clicks.
typedef struct hs_reach {
    uint32_t handler;
    uint32_t targets[HS_MOST_TARGETS], target_count; // the node, or else what bubbles to it
    hs_box region;                                   // their bounds on the screen
    bool in_front;                                   // of the camera, wholly
    uint32_t samples, masked, off_screen, unsafe, reached, behind_backdrop, crowded;
    hs_rivals blockers, mismatches;
    hs_rejection rejection; // the furthest, where nothing of it was hit
    uint32_t rejected_target;
    hs_vec2 point, rejected_point;
} hs_reach;

static inline bool has_area(hs_box box) {
    return box.left != box.right && box.bottom != box.top;
}

// Moves a sample by less than half its spacing, or not at all.
hs_vec2 hs_share_point(const hs_auditor *auditor, hs_vec2 point, hs_vec2 spacing);
// Picks into the auditor's hits. At a crowded point it gives the top hit, and after the first time no list; else 0.
hs_status hs_pick_or_recall(hs_auditor *auditor, hs_vec2 point, uint32_t *crowd_winner);

hs_status hs_measure_reach(hs_auditor *auditor, uint32_t handler, hs_reach *out);
// The bounds of a node's graphic or colliders on the screen. False if any of it is behind its camera.
bool hs_target_region(const hs_picker *picker, uint32_t slot, hs_box *out);
bool hs_fills_screen(const hs_scene *scene, hs_box region);

bool hs_is_on_screen_canvas(const hs_auditor *auditor, uint32_t slot);
hs_excuse hs_find_excuse(const hs_auditor *auditor, const hs_reach *reach, const hs_finding *finding);
hs_excuse hs_excuse_cycle(const hs_auditor *auditor, const hs_hit *one, const hs_hit *other);

hs_status hs_audit(const hs_picker *picker, const hs_audit_def *def, const hs_screen *screen,
                   hs_finding_list *findings);
// Takes the hits at the finding's point.
hs_status hs_describe_finding(const hs_picker *picker, const hs_finding *finding, const hs_hit_list *hits,
                              hs_text *message, hs_text *fix);

#endif
