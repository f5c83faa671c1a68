// How far apart two shapes are. Both must be solid, or both flat; flat ones meet whatever their z.
#ifndef HS_GEOMETRY_GAP_H
#define HS_GEOMETRY_GAP_H

#include "geometry/shape.h"

typedef struct hs_gap {
    float distance; // along the normal, so never more than the true one; negative exactly when they overlap
    hs_vec3 normal; // from the first shape to the second
} hs_gap;

// The best separating axis of each sort between two boxes.
typedef struct hs_box_gaps {
    float face_a, face_b, edge;
    int axis_a, axis_b; // of the two faces
    int edge_a, edge_b; // the axes along which the two edges run
} hs_box_gaps;

// A gap with a round second shape, and the point on that shape's spine at which it was measured.
typedef struct hs_round_gap {
    hs_gap gap;
    hs_vec3 spine_point;
} hs_round_gap;

hs_gap hs_shape_gap(const hs_shape *a, const hs_shape *b);
// The true distance, which is slower. Negative if they overlap. A solid and a flat shape are compared as seen along z.
float hs_shape_distance(const hs_shape *a, const hs_shape *b);
hs_gap hs_piece_gap(const hs_shape *a, const hs_shape *b);
// Leaves out the edges once a face shows more than `enough`.
hs_box_gaps hs_measure_boxes(const hs_shape *a, const hs_shape *b, float enough);
hs_round_gap hs_measure_round(const hs_shape *a, const hs_shape *round);

// Where two segments, each a centre and half its length, come closest, from -1 to 1 along each.
void hs_closest_on_segments(hs_vec3 center_a, hs_vec3 half_a, hs_vec3 center_b, hs_vec3 half_b, float *along_a,
                            float *along_b);

// Turns an axis to point from the first shape to the second.
static inline hs_vec3 axis_towards(hs_vec3 axis, const hs_shape *from, const hs_shape *to) {
    return v3_dot(axis, v3_sub(to->center, from->center)) < 0 ? v3_negate(axis) : axis;
}

// A shape that moves and turns at a steady rate from time 0 to time 1.
typedef struct hs_sweep {
    hs_shape shape; // at time 0
    hs_vec3 pivot, move, turn;
} hs_sweep;

hs_shape hs_sweep_at(const hs_sweep *sweep, float time);

typedef struct hs_impact {
    bool found;
    float time; // until which the gap certainly stays above the target: 1 at most, and less if the search gave up
} hs_impact;

// The first time at which the gap is down to about `target`.
hs_impact hs_time_of_impact(const hs_sweep *a, const hs_sweep *b, float target, float tolerance);

#endif
