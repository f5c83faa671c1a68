// The lines and triangles of colliders that are no plain shape.
#ifndef HS_DRAW_TRACES_H
#define HS_DRAW_TRACES_H

#include "draw/draw.h"

typedef HS_ARRAY(hs_vec3) hs_points;

// Reusable. Start from all zeros.
typedef struct hs_traces {
    hs_points lines, triangles;
    hs_shapes pieces;
} hs_traces;

// Traces each polygon and mesh among the items, and points it to its part of the traces, which are written over.
hs_status hs_trace_items(const hs_physics *physics, const hs_allocator *allocator, hs_draw_item *items, size_t count,
                         hs_traces *traces);
void hs_traces_free(const hs_allocator *allocator, hs_traces *traces);

// How the collider is drawn. A mesh that is just the box round it, as a cube or a plane is, is drawn as that.
hs_shape_kind hs_drawn_kind(const hs_record *record, hs_collider_id id, hs_shape_kind kind_of_outer);

#endif
