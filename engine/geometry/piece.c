#include "geometry/piece.h"

static const float MISS = -1;
// Pieces reach this share of their size over their seams, so that rounding leaves no crack for a ray.
static const float SEAM_OVERLAP = 2e-6F;

hs_shape hs_make_piece(hs_shape_kind kind, const hs_vec3 *corners, uint32_t count, float rounding) {
    hs_shape piece = {.kind = kind, .rounding = rounding, .corner_count = count};
    hs_vec3 middle = v3_all(0); // from the first corner, so that it keeps its precision far from the origin
    for (uint32_t i = 1; i < count; i++)
        middle = v3_along(middle, v3_sub(corners[i], corners[0]), 1 / (float)count);
    piece.center = v3_add(corners[0], middle);
    for (uint32_t i = 0; i < count && i < 3; i++)
        piece.basis.axes[i] = v3_sub(v3_sub(corners[i], corners[0]), middle);
    return piece;
}

hs_bounds hs_piece_bounds(const hs_shape *piece) {
    hs_vec3 corners[HS_MOST_PIECE_CORNERS];
    hs_bounds bounds = HS_NO_BOUNDS;
    for (uint32_t i = piece_corners(piece, corners); i-- > 0;)
        bounds = bounds_join(bounds, (hs_bounds){corners[i], corners[i]});
    const hs_vec3 margin = {piece->rounding, piece->rounding, 0};
    return (hs_bounds){v3_add(piece->center, v3_sub(bounds.low, margin)),
                       v3_add(piece->center, v3_add(bounds.high, margin))};
}

float hs_piece_outer_radius(const hs_shape *piece) {
    hs_vec3 corners[HS_MOST_PIECE_CORNERS];
    float radius = 0;
    for (uint32_t i = piece_corners(piece, corners); i-- > 0;)
        radius = glm_max(radius, v3_length(corners[i]));
    return radius + piece->rounding;
}

float hs_piece_area(const hs_shape *piece) {
    hs_vec3 corners[HS_MOST_PIECE_CORNERS];
    const uint32_t count = piece_corners(piece, corners);
    float twice = 0;
    for (uint32_t i = 0; i < count; i++)
        twice += v3_cross(corners[i], corners[(i + 1) % count]).z;
    return fabsf(twice) / 2;
}

static float seam_overlap(const hs_shape *piece) {
    return SEAM_OVERLAP * (hs_piece_outer_radius(piece) + v3_largest(v3_abs(piece->center)));
}

// Whether a point in the plane of the corners is among them, or within `reach` of a side.
static bool ring_covers(const hs_vec3 *corners, uint32_t count, hs_vec3 normal, hs_vec3 point, float reach) {
    uint32_t to_the_left = 0, to_the_right = 0;
    for (uint32_t i = 0; i < count; i++) {
        const hs_vec3 side = v3_sub(corners[(i + 1) % count], corners[i]), offset = v3_sub(point, corners[i]);
        const float along = glm_clamp(v3_dot(offset, side) / glm_max(v3_dot(side, side), FLT_MIN), 0, 1);
        if (reach > 0 && v3_length(v3_along(offset, side, -along)) <= reach)
            return true;
        const float aside = v3_dot(v3_cross(side, offset), normal);
        to_the_left += aside > 0;
        to_the_right += aside < 0;
    }
    return count > 2 && (to_the_left == count || to_the_right == count);
}

bool hs_piece_covers(const hs_shape *piece, hs_vec3 point) {
    hs_vec3 corners[HS_MOST_PIECE_CORNERS];
    const uint32_t count = piece_corners(piece, corners);
    const float reach = piece->rounding + (count > 2 ? seam_overlap(piece) : 0);
    return ring_covers(corners, count, v3(0, 0, 1), v3(point.x, point.y, 0), reach);
}

hs_vec3 hs_piece_normal(const hs_shape *piece) {
    const hs_vec3 *corners = piece->basis.axes;
    const hs_vec3 across = v3_cross(v3_sub(corners[1], corners[0]), v3_sub(corners[2], corners[0]));
    return v3_scale(across, 1 / glm_max(v3_length(across), FLT_MIN));
}

float hs_piece_ray_distance(const hs_shape *piece, const hs_ray *ray, bool from_behind) {
    const hs_vec3 normal = hs_piece_normal(piece), start = v3_sub(ray->origin, piece->center);
    const float slope = v3_dot(normal, ray->direction);
    if (slope == 0 || (slope > 0 && !from_behind))
        return MISS;
    const float distance = v3_dot(normal, v3_sub(piece->basis.axes[0], start)) / slope;
    const float reach = seam_overlap(piece) + SEAM_OVERLAP * distance;
    return ring_covers(piece->basis.axes, 3, normal, v3_along(start, ray->direction, distance), reach) ? distance
                                                                                                       : MISS;
}
