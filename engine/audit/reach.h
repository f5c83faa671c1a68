// Measuring how much of a control clicks reach. Nothing here judges.
//
// A control is a node that handles clicks. Its targets are what a player aims at: its own graphic or colliders, or else
// those of the children that bubble to it. Points are spread over the targets, and each has one fate: masked, off the
// screen, reached, blocked by a rival, or rejected.
#ifndef HS_AUDIT_REACH_H
#define HS_AUDIT_REACH_H

#include "raycast/picker.h"

#include <hitscope/audit.h>

enum { HS_MOST_TARGETS = 32, HS_MOST_RIVALS = 8 };

// For one settled world on one screen. Set the first three, and leave the rest zero.
typedef struct hs_sampler {
    const hs_picker *picker;
    hs_box unsafe;    // the screen's
    bool is_thorough; // it tries the fine grid even where the coarse one finds nothing
    hs_hit_list hits;
    hs_map crowd_winners; // by point
} hs_sampler;

// A node that takes some of another's points.
typedef struct hs_rival {
    uint32_t slot, target;
    uint32_t samples;
    hs_vec2 point;
} hs_rival;

typedef struct hs_rivals {
    hs_rival items[HS_MOST_RIVALS];
    uint32_t samples; // of all of them
} hs_rivals;

typedef struct hs_reach {
    uint32_t handler;
    hs_pointer_event_kind event; // the click; for a slider and its like, the press
    uint32_t targets[HS_MOST_TARGETS], target_count;
    hs_box region; // their bounds on the screen
    hs_vec2 point; // its middle
    bool in_front; // of the camera, wholly; if not, there are no samples

    uint32_t samples; // that lie on a target
    uint32_t masked, off_screen, reached;
    hs_rivals blockers;
    uint32_t unsafe;          // under a notch, whatever else became of them
    uint32_t behind_backdrop; // of those that were blocked
    uint32_t crowded;
    hs_rivals mismatches; // where what is drawn on top is not what wins

    hs_rejection rejection; // the one that came furthest, where no target was hit
    uint32_t rejected_target;
    hs_vec2 rejected_point;
} hs_reach;

// Whether it handles clicks when it is active, or is a slider or its like, which take presses.
bool hs_is_control(const hs_scene *scene, uint32_t slot);
hs_status hs_measure_reach(hs_sampler *sampler, uint32_t handler, hs_reach *out);
void hs_sampler_free(hs_sampler *sampler);
// The one that takes the most.
const hs_rival *hs_worst_rival(const hs_rivals *rivals);

// Fills in the targets and their region.
void hs_find_targets(const hs_picker *picker, hs_reach *reach);
// The first of the targets whose shape the ray meets, whatever filters it; 0 for none.
uint32_t hs_target_under(const hs_picker *picker, const hs_reach *reach, hs_ray ray);
// The bounds of a node's graphic or colliders on the screen. False if any of it is behind its camera.
bool hs_target_region(const hs_picker *picker, uint32_t slot, hs_box *out);
bool hs_fills_screen(const hs_scene *scene, hs_box region);

// Moves a point by less than half its spacing, or not at all.
hs_vec2 hs_share_point(const hs_sampler *sampler, hs_vec2 point, hs_vec2 spacing);
// Picks into the sampler's hits. At a crowded point it gives the top hit, and after the first time no list; else 0.
hs_status hs_pick_or_recall(hs_sampler *sampler, hs_vec2 point, uint32_t *crowd_winner);

static inline bool has_area(hs_box box) {
    return box.left != box.right && box.bottom != box.top;
}

static inline hs_vec2 middle_of_box(hs_box box) {
    return (hs_vec2){(box.left + box.right) / 2, (box.bottom + box.top) / 2};
}

// The points at which a click would reach it if nothing else were there.
static inline uint32_t reach_hittable(const hs_reach *reach) {
    return reach->reached + reach->blockers.samples;
}

static inline bool reach_is_wholly_masked(const hs_reach *reach) {
    return reach->samples > 0 && reach->masked == reach->samples;
}

static inline bool reach_is_mostly_masked(const hs_reach *reach) {
    return reach->masked * 2 > reach->samples;
}

// It has no area, or else some of it is in plain view and yet no point of it can be hit.
static inline bool reach_is_untouchable(const hs_reach *reach) {
    const bool is_in_view = reach->samples == 0 || reach->samples > reach->masked + reach->off_screen;
    return reach->in_front && (!has_area(reach->region) || (reach_hittable(reach) == 0 && is_in_view));
}

#endif
