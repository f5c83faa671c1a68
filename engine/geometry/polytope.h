// Any shape as the corners, edges and faces of its core, and a radius by which that is rounded. It is the slow and
// general form, for pairs that have no test of their own.
#ifndef HS_GEOMETRY_POLYTOPE_H
#define HS_GEOMETRY_POLYTOPE_H

#include "geometry/gap.h"

enum { HS_MOST_FACE_CORNERS = 4 };

// In the plane, a face is an edge.
typedef struct hs_face {
    hs_vec3 normal;
    uint8_t corners[HS_MOST_FACE_CORNERS], count;
} hs_face;

typedef struct hs_polytope {
    hs_vec3 points[8];
    uint8_t edges[12][2]; // a point has one, of no length
    hs_face faces[6];
    uint32_t point_count, edge_count, face_count;
    uint32_t direction_count; // the edges after these run the same ways again
    float radius;
    bool flat;
} hs_polytope;

// Its points are counted from `origin`. A solid shape that is made flat is its shadow along z, and has no faces.
void hs_make_polytope(const hs_shape *shape, hs_vec3 origin, bool flat, hs_polytope *out);
// Unless it is `exact`, the distance between two that are apart and not rounded may be too low.
hs_gap hs_polytope_gap(const hs_polytope *a, const hs_polytope *b, bool exact);
// The point that lies farthest that way.
uint32_t hs_polytope_support(const hs_polytope *polytope, hs_vec3 direction);
// Where one edge of each comes closest to the other.
void hs_closest_on_edges(const hs_polytope *a, uint32_t edge_a, const hs_polytope *b, uint32_t edge_b, hs_vec3 out[2]);

#endif
