// Pieces, the convex parts into which polygons, edges, meshes and hulls are cut.
#ifndef HS_GEOMETRY_PIECE_H
#define HS_GEOMETRY_PIECE_H

#include "core/memory.h"
#include "geometry/shape.h"

typedef HS_ARRAY(hs_shape) hs_shapes;

// Flat corners go round the piece. A solid piece's first three are its outer face, clockwise as seen from outside.
hs_shape hs_make_piece(hs_shape_kind kind, const hs_vec3 *corners, uint32_t count, float rounding);

// These take the place of the functions of shape.h for a piece.
hs_bounds hs_piece_bounds(const hs_shape *piece);
float hs_piece_outer_radius(const hs_shape *piece);
// Of a flat piece, without its rounding.
float hs_piece_area(const hs_shape *piece);
// Whether a flat piece covers the point, which is counted from its centre.
bool hs_piece_covers(const hs_shape *piece, hs_vec3 point);
// How far the ray runs to a solid piece's outer face. Negative if it misses, or comes from behind unless that is
// allowed.
float hs_piece_ray_distance(const hs_shape *piece, const hs_ray *ray, bool from_behind);
hs_vec3 hs_piece_normal(const hs_shape *piece);

// Gets the corners of one convex part, in order round it.
typedef hs_status hs_part_visitor(void *user, const hs_vec3 *corners, uint32_t count);

typedef struct hs_side2d {
    hs_vec2 from, to;
} hs_side2d;

// Cuts what lies inside an odd number of rings into trapezoids and triangles. The sides may come in any order, and
// may cross. Gives HS_ERROR_LIMIT, perhaps after some visits, if that would take too long.
hs_status hs_cut_polygon(const hs_allocator *allocator, const hs_side2d *sides, uint32_t count, hs_part_visitor *visit,
                         void *user);

// A hull of more points than this is made from a choice of them, and may be a little too small.
enum { HS_MOST_HULL_POINTS = 1024 };

// Cuts the convex hull of the points into tetrahedra, one under each face. Visits nothing if they lie in one plane.
hs_status hs_cut_hull(const hs_allocator *allocator, const hs_vec3 *points, size_t count, hs_part_visitor *visit,
                      void *user);

#endif
