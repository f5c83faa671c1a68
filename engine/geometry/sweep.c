// Time of impact by conservative advancement: step forward by the time that the gap certainly needs to close.
#include "geometry/gap.h"

enum { MOST_ADVANCES = 200 };

hs_shape hs_sweep_at(const hs_sweep *sweep, float time) {
    const hs_basis turn = quat_basis(hs_quat_from_turn(v3_scale(sweep->turn, time)));
    hs_shape about_pivot = sweep->shape;
    about_pivot.center = v3_sub(about_pivot.center, sweep->pivot);
    return shape_moved(&about_pivot, &turn, v3_along(sweep->pivot, sweep->move, time));
}

// The farthest that a point of the shape's outline is from the line about which it turns. A round shape's own radius
// does not count, as it looks the same however it is turned.
static float swing_radius(const hs_sweep *sweep) {
    const hs_shape *shape = &sweep->shape;
    if (v3_equal(sweep->turn, v3_all(0)))
        return 0;
    const hs_vec3 axis = v3_unit(sweep->turn);
    const float arm = v3_length(v3_cross(axis, v3_sub(shape->center, sweep->pivot)));
    if (shape_is_round(shape))
        return arm + v3_length(v3_cross(axis, shape_spine(shape)));
    if (shape_is_piece(shape))
        return arm + hs_shape_outer_radius(shape) - shape->rounding;
    float own = 0;
    for (int i = 0; i < 3; i++)
        own += v3_at(shape->half, i) * v3_length(v3_cross(axis, shape->basis.axes[i]));
    return arm + glm_min(own, hs_shape_outer_radius(shape));
}

hs_impact hs_time_of_impact(const hs_sweep *a, const hs_sweep *b, float target, float tolerance) {
    const float swing_a = swing_radius(a), swing_b = swing_radius(b);
    float time = 0;
    for (int advance = 0; advance < MOST_ADVANCES && time <= 1; advance++) {
        const hs_shape shape_a = hs_sweep_at(a, time), shape_b = hs_sweep_at(b, time);
        const hs_gap gap = hs_shape_gap(&shape_a, &shape_b);
        if (gap.distance < target + tolerance)
            return (hs_impact){.found = true, .time = time};
        const float closing = v3_dot(v3_sub(a->move, b->move), gap.normal) +
                              v3_length(v3_cross(a->turn, gap.normal)) * swing_a +
                              v3_length(v3_cross(b->turn, gap.normal)) * swing_b;
        if (!(closing > 0))
            return (hs_impact){.time = 1};
        time += (gap.distance - target) / closing;
    }
    return (hs_impact){.time = glm_min(time, 1)};
}
