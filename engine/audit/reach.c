// Sampling a control with real picks.
#include "audit/reach.h"

#include "raycast/filters.h"

// The sides of the grids. A control that passes the coarse one everywhere, or is buried in a crowd, is spared the fine.
enum { COARSE = 5, FINE = 20 };

const hs_rival *hs_worst_rival(const hs_rivals *rivals) {
    const hs_rival *worst = rivals->items;
    for (const hs_rival *rival = worst; rival < rivals->items + HS_MOST_RIVALS; rival++)
        if (rival->samples > worst->samples)
            worst = rival;
    return worst;
}

static void tally(hs_rivals *rivals, uint32_t slot, uint32_t target, hs_vec2 point) {
    hs_rival *rival = rivals->items;
    while (rival < rivals->items + HS_MOST_RIVALS - 1 && rival->slot && rival->slot != slot)
        rival++;
    if (!rival->slot)
        *rival = (hs_rival){slot, target, 0, point};
    rival->samples += rival->slot == slot;
    rivals->samples++;
}

static bool is_visible(const hs_picker *picker, uint32_t slot) {
    return hs_node_opacity(picker_painter(picker), slot) >= HS_FAINTEST_VISIBLE;
}

// Words alone veil nothing, however far their rectangle reaches.
static bool is_backdrop(const hs_sampler *s, uint32_t slot) {
    const hs_graphic *graphic = scene_part(s->picker->scene, slot, HS_GRAPHIC);
    const hs_state *state = scene_state(s->picker->scene, slot);
    hs_box region;
    return graphic && state->has_box && is_visible(s->picker, slot) &&
           (float)graphic->color.a / 255 * state->alpha >= HS_FAINTEST_VISIBLE &&
           hs_target_region(s->picker, slot, &region) && hs_fills_screen(s->picker->scene, region);
}

static bool has_backdrop_before(const hs_sampler *s, size_t place) {
    for (size_t i = 0; i < place; i++)
        if (is_backdrop(s, s->hits.items[i].node.slot))
            return true;
    return false;
}

static void note_mismatch(const hs_sampler *s, hs_reach *reach, uint32_t target, hs_vec2 point) {
    const uint32_t top = s->hits.items[0].node.slot;
    const hs_hit *drawn =
        s->hits.count > 1 && is_visible(s->picker, top) ? hs_picker_drawn_on_top(s->picker, &s->hits) : NULL;
    if (!drawn)
        return;
    const bool wins = hs_find_handler(s->picker->scene, top, reach->event) == reach->handler;
    const bool shows = hs_find_handler(s->picker->scene, drawn->node.slot, reach->event) == reach->handler;
    if (wins != shows)
        tally(&reach->mismatches, wins ? drawn->node.slot : top, target, point);
}

static void note_rejection(const hs_sampler *s, hs_reach *reach, uint32_t target, hs_vec2 point) {
    const hs_rejection rejection = hs_picker_reject(s->picker, point, target);
    if (rejection.reason == HS_REASON_BLOCKED) {
        tally(&reach->blockers, rejection.by.slot, target, point);
    } else if (rejection.reason > reach->rejection.reason && rejection.reason != HS_REASON_OUTSIDE) {
        reach->rejection = rejection;
        reach->rejected_target = target;
        reach->rejected_point = point;
    }
}

static void click_in_crowd(const hs_sampler *s, hs_reach *reach, uint32_t target, hs_vec2 point, uint32_t winner) {
    reach->crowded++;
    if (hs_find_handler(s->picker->scene, winner, reach->event) == reach->handler) {
        reach->reached++;
    } else if (hs_picker_would_hit(s->picker, point, target)) {
        tally(&reach->blockers, winner, target, point);
        reach->behind_backdrop += is_backdrop(s, winner);
    } else {
        note_rejection(s, reach, target, point);
    }
}

static hs_status try_click(hs_sampler *s, hs_reach *reach, uint32_t target, hs_vec2 point) {
    uint32_t crowd_winner;
    HS_TRY(hs_pick_or_recall(s, point, &crowd_winner));
    if (crowd_winner) {
        click_in_crowd(s, reach, target, point, crowd_winner);
        return HS_OK;
    }
    size_t place = 0;
    while (place < s->hits.count &&
           hs_find_handler(s->picker->scene, s->hits.items[place].node.slot, reach->event) != reach->handler)
        place++;
    if (place == s->hits.count) {
        note_rejection(s, reach, target, point);
        return HS_OK;
    }
    if (place == 0) {
        reach->reached++;
    } else {
        tally(&reach->blockers, s->hits.items[0].node.slot, s->hits.items[place].node.slot, point);
        reach->behind_backdrop += has_backdrop_before(s, place);
    }
    note_mismatch(s, reach, s->hits.items[place].node.slot, point);
    return HS_OK;
}

static hs_status sample(hs_sampler *s, hs_reach *reach, const hs_view *view, hs_vec2 point) {
    const hs_ray ray = hs_view_screen_ray(view, point);
    const uint32_t target = hs_target_under(s->picker, reach, ray);
    if (!target)
        return HS_OK;
    reach->samples++;
    const hs_box screen = {0, 0, s->picker->scene->screen.x, s->picker->scene->screen.y};
    if (hs_find_cutting_clip(s->picker->layout, target, ray)) {
        reach->masked++;
        return HS_OK;
    }
    if (!box_contains(screen, point) || !hs_view_contains(view, point)) {
        reach->off_screen++;
        return HS_OK;
    }
    reach->unsafe += !box_contains(box_shrink(screen, s->unsafe), point);
    return try_click(s, reach, target, point);
}

static hs_status sample_grid(hs_sampler *s, hs_reach *reach, int side) {
    const hs_view view = hs_layout_seeing_view(s->picker->layout, reach->targets[0]);
    const hs_box box = reach->region;
    const hs_vec2 spacing = {(box.right - box.left) / (float)side, (box.top - box.bottom) / (float)side};
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            const hs_vec2 point = {glm_lerp(box.left, box.right, ((float)column + 0.5F) / (float)side),
                                   glm_lerp(box.bottom, box.top, ((float)row + 0.5F) / (float)side)};
            HS_TRY(sample(s, reach, &view, hs_share_point(s, point, spacing)));
        }
    }
    return HS_OK;
}

static bool is_flawless(const hs_reach *reach) {
    return reach->samples > 0 && reach->reached + reach->masked == reach->samples && reach->unsafe == 0 &&
           reach->mismatches.samples == 0;
}

static bool is_buried_in_crowd(const hs_reach *reach) {
    return reach->crowded * 2 > reach->samples && reach->reached == 0;
}

hs_status hs_measure_reach(hs_sampler *sampler, uint32_t handler, hs_reach *out) {
    *out = (hs_reach){.handler = handler};
    hs_find_targets(sampler->picker, out);
    if (!out->in_front)
        return HS_OK;
    const hs_reach unsampled = *out;
    HS_TRY(sample_grid(sampler, out, COARSE));
    if ((is_flawless(out) && !sampler->is_thorough) || is_buried_in_crowd(out))
        return HS_OK;
    *out = unsampled;
    return sample_grid(sampler, out, FINE);
}

void hs_sampler_free(hs_sampler *sampler) {
    hs_hit_list_free(&sampler->hits);
    hs_map_free(scene_allocator(sampler->picker->scene), &sampler->crowd_winners);
}
