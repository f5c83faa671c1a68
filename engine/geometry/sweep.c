// Time of impact by conservative advancement: step forward by the time that the gap certainly needs to close.
#include "geometry/gap.h"

enum { MOST_ADVANCES = 200 };

static const float NEVER = 2;

hs_shape hs_sweep_at(const hs_sweep *sweep, float time) {
    const hs_basis turn = quat_basis(hs_quat_from_turn(v3_scale(sweep->turn, time)));
    hs_shape about_pivot = sweep->shape;
    about_pivot.center = v3_sub(about_pivot.center, sweep->pivot);
    return shape_moved(&about_pivot, &turn, v3_along(sweep->pivot, sweep->move, time));
}

// The most that turning can move any part of the shape's outline along the normal.
static float turning_speed(const hs_sweep *sweep, hs_vec3 normal) {
    const hs_shape *shape = &sweep->shape;
    const float own = shape_is_round(shape) ? shape->half.y - shape->half.x : hs_shape_outer_radius(shape);
    return v3_length(v3_cross(sweep->turn, normal)) * (v3_length(v3_sub(shape->center, sweep->pivot)) + own);
}

float hs_time_of_impact(const hs_sweep *a, const hs_sweep *b, float target, float tolerance) {
    float time = 0;
    for (int advance = 0; advance < MOST_ADVANCES && time <= 1; advance++) {
        const hs_shape shape_a = hs_sweep_at(a, time), shape_b = hs_sweep_at(b, time);
        const hs_gap gap = hs_shape_gap(&shape_a, &shape_b);
        if (gap.distance < target + tolerance)
            return time;
        const float closing =
            v3_dot(v3_sub(a->move, b->move), gap.normal) + turning_speed(a, gap.normal) + turning_speed(b, gap.normal);
        if (!(closing > 0))
            return NEVER;
        time += (gap.distance - target) / closing;
    }
    return NEVER;
}
