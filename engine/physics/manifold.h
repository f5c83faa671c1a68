// Where two shapes touch.
#ifndef HS_PHYSICS_MANIFOLD_H
#define HS_PHYSICS_MANIFOLD_H

#include "geometry/gap.h"

enum { HS_MOST_POINTS = 4, HS_MOST_CLIPPED = 16 }; // clipping gives eight points, but for rounding

// Shapes this near get contact points already, so that the solver can stop them from meeting.
#define HS_CONTACT_MARGIN 0.02F

typedef struct hs_touch_point {
    hs_vec3 position; // midway between the two surfaces
    float separation;
} hs_touch_point;

typedef struct hs_touch {
    hs_vec3 normal; // from the first shape to the second
    float gap;      // with no points: they are at least this far apart
    uint32_t count;
    hs_touch_point points[HS_MOST_POINTS];
} hs_touch;

// Points in the frame of a face: x and y across it, and z above it.
typedef struct hs_patch {
    hs_vec3 points[HS_MOST_CLIPPED + 1];
    uint32_t count;
} hs_patch;

void hs_find_touch(const hs_shape *a, const hs_shape *b, hs_touch *out);
void hs_touch_boxes(const hs_shape *a, const hs_shape *b, hs_touch *out);
void hs_touch_pieces(const hs_shape *a, const hs_shape *b, hs_touch *out);
// Keeps the deepest point, the one farthest from it, and the farthest on either side of that line.
void hs_keep_four(hs_patch *face);

static inline float touch_deepest(const hs_touch *touch) {
    float least = INFINITY;
    for (uint32_t i = 0; i < touch->count; i++)
        least = glm_min(least, touch->points[i].separation);
    return least;
}

static inline void touch_add(hs_touch *touch, hs_vec3 position, float separation) {
    if (separation <= HS_CONTACT_MARGIN)
        touch->points[touch->count++] = (hs_touch_point){position, separation};
}

// Narrows `from`..`to` to where |start + slope * t| <= half.
static inline void clip_span(float start, float slope, float half, float *from, float *to) {
    if (fabsf(slope) < 1e-9F) {
        *to = fabsf(start) <= half ? *to : *from - 1;
        return;
    }
    const float first = (-half - start) / slope, second = (half - start) / slope;
    *from = glm_max(*from, glm_min(first, second));
    *to = glm_min(*to, glm_max(first, second));
}

#endif
