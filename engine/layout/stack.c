// uGUI's horizontal and vertical layout groups.
#include "layout/cells.h"

// Unlike a clamp, the lower bound is tried first even when it is above the upper one.
static float limit(float value, float low, float high) {
    return value < low ? low : value > high ? high : value;
}

static hs_offer member_asks(const hs_layout *layout, hs_cell *member, const hs_stack *stack, int axis) {
    const float own = v2_at(member->rect.size_delta, axis);
    hs_offer asked = stack->control_size[axis] ? hs_cell_asks(layout, member, axis)
                                               : (hs_offer){own, own, 0, member->size_guessed[axis]};
    asked.guessed |= scene_record(layout->scene, member->slot)->def.approximate != NULL;
    if (stack->expand[axis])
        asked.flexible = glm_max(asked.flexible, 1);
    return asked;
}

static float member_scale(const hs_layout *layout, const hs_cell *member, const hs_stack *stack, int axis) {
    return stack->use_scale[axis] ? v3_at(scene_state(layout->scene, member->slot)->scale, axis) : 1;
}

static bool runs_along(const hs_stack *stack, int axis) {
    return (stack->direction == HS_VERTICAL) == (axis == 1);
}

hs_offer hs_measure_stack(const hs_layout *layout, const hs_cell *cell, const hs_stack *stack, int axis) {
    const bool along = runs_along(stack, axis);
    hs_offer total = {0, 0, 0, false};
    for (uint32_t i = 0; i < cell->member_count; i++) {
        hs_cell *member = cell_member(layout, cell, i);
        const hs_offer asked = member_asks(layout, member, stack, axis);
        const float scale = member_scale(layout, member, stack, axis), gap = i > 0 ? stack->spacing : 0;
        total.min = along ? total.min + gap + asked.min * scale : glm_max(total.min, asked.min * scale);
        total.preferred =
            along ? total.preferred + gap + asked.preferred * scale : glm_max(total.preferred, asked.preferred * scale);
        total.flexible =
            along ? total.flexible + asked.flexible * scale : glm_max(total.flexible, asked.flexible * scale);
        total.guessed |= asked.guessed;
    }
    total.min += padding_total(stack->padding, axis);
    total.preferred = glm_max(total.preferred + padding_total(stack->padding, axis), total.min);
    return total;
}

// Gives the member a cell of that length at that distance.
static void seat(hs_cell *member, const hs_stack *stack, int axis, float distance, float length, float scale,
                 bool guessed) {
    float *size = v2_part(&member->rect.size_delta, axis);
    if (stack->control_size[axis]) {
        *size = make_sane(length);
        member->size_guessed[axis] = guessed;
    }
    hs_cell_put(member, axis, distance + (length - *size) * alignment(stack->align, axis), scale);
}

static void arrange_along(const hs_layout *layout, const hs_cell *cell, const hs_stack *stack, int axis) {
    const hs_offer total = cell->group[axis];
    const float size = hs_cell_size(layout, cell, axis), spare = size - total.preferred;
    const float growth =
        total.preferred != total.min ? limit((size - total.min) / (total.preferred - total.min), 0, 1) : 0;
    const float share = spare > 0 && total.flexible > 0 ? spare / total.flexible : 0;
    const bool aligned = spare > 0 && total.flexible == 0;
    float distance = aligned ? aligned_start(stack->padding, stack->align, axis, size,
                                             total.preferred - padding_total(stack->padding, axis))
                             : padding_before(stack->padding, axis);
    // A guess moves whatever follows it, and everything if the spare room is shared out or aligned.
    const bool all_guessed = total.guessed && (total.flexible > 0 || alignment(stack->align, axis) > 0 ||
                                               (spare < 0 && total.preferred != total.min));
    bool guessed = all_guessed;
    for (uint32_t i = 0; i < cell->member_count; i++) {
        hs_cell *member = cell_member(layout, cell, stack->reverse ? cell->member_count - 1 - i : i);
        const hs_offer asked = member_asks(layout, member, stack, axis);
        const float scale = member_scale(layout, member, stack, axis);
        const float length = asked.min + (asked.preferred - asked.min) * growth + asked.flexible * share;
        seat(member, stack, axis, distance, length, scale, asked.guessed || (all_guessed && asked.flexible > 0));
        member->place_guessed = guessed;
        guessed |= asked.guessed;
        distance += length * scale + stack->spacing;
    }
}

static void arrange_across(const hs_layout *layout, const hs_cell *cell, const hs_stack *stack, int axis) {
    const float size = hs_cell_size(layout, cell, axis);
    for (uint32_t i = 0; i < cell->member_count; i++) {
        hs_cell *member = cell_member(layout, cell, i);
        const hs_offer asked = member_asks(layout, member, stack, axis);
        const float scale = member_scale(layout, member, stack, axis);
        const float length =
            limit(size - padding_total(stack->padding, axis), asked.min, asked.flexible > 0 ? size : asked.preferred);
        seat(member, stack, axis, aligned_start(stack->padding, stack->align, axis, size, length * scale), length,
             scale, cell->size_guessed[axis] || (asked.guessed && asked.flexible == 0));
    }
}

void hs_arrange_stack(const hs_layout *layout, const hs_cell *cell, const hs_stack *stack, int axis) {
    if (runs_along(stack, axis))
        arrange_along(layout, cell, stack, axis);
    else
        arrange_across(layout, cell, stack, axis);
}
