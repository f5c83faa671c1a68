// The draw list, and the order in which it puts things.
#ifndef HS_DRAW_DRAW_H
#define HS_DRAW_DRAW_H

#include "layout/layout.h"
#include "physics/physics.h"

#include <hitscope/draw.h>

// Orders what blends, within one pass.
typedef struct hs_draw_key {
    int sorting_layer, sorting_order;
    float distance; // farther is drawn first
    int canvas;
    int64_t depth;
} hs_draw_key;

typedef enum hs_control_state {
    HS_CONTROL_OFF,
    HS_CONTROL_NORMAL,
    HS_CONTROL_HOVERED,
    HS_CONTROL_PRESSED,
    HS_CONTROL_LOCKED
} hs_control_state;

typedef struct hs_painter {
    const hs_layout *layout;
    const hs_physics *physics;
    // For transitions. Null leaves every graphic as it is.
    hs_control_state (*state_of)(const hs_world *world, uint32_t slot);
    const hs_world *world;
} hs_painter;

// `view` is null for the scene's own cameras.
hs_status hs_paint(hs_painter painter, const hs_view *view, hs_draw_list *list);
// The node's 3D colliders come first, then its 2D ones.
hs_draw_item hs_paint_collider(hs_painter painter, uint32_t slot, uint32_t index);

// Whether the node's graphic is in the draw list, however faint.
bool hs_graphic_is_drawn(const hs_layout *layout, uint32_t slot);
// How much of what is behind it the node's graphic or collider hides at most, from 0 to 1.
float hs_node_opacity(hs_painter painter, uint32_t slot);
// Whether the first hit's node is drawn over the second's, where they were hit.
bool hs_is_drawn_over(hs_painter painter, const hs_hit *a, const hs_hit *b);

// `view` is null for the overlays.
hs_draw_key hs_graphic_key(const hs_layout *layout, uint32_t slot, const hs_view *view);
hs_draw_key hs_shape_key(const hs_scene *scene, uint32_t slot, const hs_view *view);
bool hs_is_drawn_before(const hs_draw_key *a, const hs_draw_key *b);

static inline bool shape_is_opaque(const hs_draw_item *item) {
    return item->color.a == 255 && !shape_is_flat(&(hs_shape){.kind = item->shape.kind});
}

// `index` counts the node's 3D colliders first.
static inline hs_collider_id hs_drawn_collider(const hs_scene *scene, uint32_t slot, uint32_t index) {
    const uint32_t solids = record_count(scene_record(scene, slot), HS_COLLIDER);
    return (hs_collider_id){.node = scene_handle(scene, slot),
                            .dimension = index < solids ? HS_3D : HS_2D,
                            .element = index < solids ? index : index - solids};
}

static inline uint32_t collider_total(const hs_record *record) {
    return record_count(record, HS_COLLIDER) + record_count(record, HS_COLLIDER2D);
}

#endif
