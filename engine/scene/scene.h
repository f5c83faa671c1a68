// The living scene: a graph, and for each node what has been solved and simulated. It gathers changes, which the
// parts below it (layout, physics, picking) take up when the world settles.
#ifndef HS_SCENE_SCENE_H
#define HS_SCENE_SCENE_H

#include "geometry/rotation.h"
#include "geometry/wide.h"
#include "scene/graph.h"

typedef enum hs_movement {
    HS_STILL,
    HS_SIMULATED, // by its own body, or by the nearest one above
    HS_PLACED,    // by anything else, so that its bodies and colliders must follow
} hs_movement;

typedef struct hs_state {
    hs_transform world;
    hs_quat world_rotation;
    hs_box box;   // in its own space
    hs_vec2 size; // of the box, without the rounding of a subtraction
    hs_vec3 position, scale;
    hs_quat rotation;
    hs_vec2 center;        // of a panel
    hs_components touched; // since the world last settled
    float alpha;
    uint32_t canvas;      // the nearest, in the layout's list; 0 for none
    uint32_t filter;      // the nearest node, this one included, that filters hits or ends the search for filters
    uint32_t camera;      // in the scene's list; 0 for none
    uint32_t image;       // the same
    uint32_t approximate; // the node whose approximation this one rests on
    int place;            // among all the enabled graphics under canvases, active or not; -1 if it has none
    hs_movement movement : 2;
    bool has_box : 1;
    bool active : 1;     // with all above it
    bool visible : 1;    // with all above it
    bool off_screen : 1; // its anchors hide it
    bool retracted : 1;  // a scroll view has switched it off
    bool loose : 1;      // a scroll view whose content may be out of bounds for now
    bool guessed : 1;    // its size or place rests on a substitute font
    bool pending : 1;    // its anchors are due to be solved
    bool forced : 1;     // even if it is inactive
    bool unsettled : 1;  // it is in an anchor cycle that runs away
    bool warned : 1;     // of that
    bool detached : 1;   // a screen canvas: its position, rotation and scale are in world space
    bool dynamic : 1;    // its body gives its pose in world space, and the local one follows
    bool turned : 1;     // by its body, so the written angles are out of date
    bool in_events : 1;  // so its path must outlive it
    bool listed_as_touched : 1, listed_as_moved : 1;
} hs_state;

typedef struct hs_scene_camera {
    uint32_t slot;
    hs_view view;
} hs_scene_camera;

typedef struct hs_scene_image {
    char *path;
    hs_image image; // has no pixels if it could not be read
    bool requested;
} hs_scene_image;

// The path of a destroyed node that an event may yet name.
typedef struct hs_epitaph {
    uint32_t serial;
    bool mourned; // a step has run since, so its exits have been given
    char *path;
} hs_epitaph;

typedef struct hs_scene {
    hs_graph graph;
    HS_ARRAY(hs_state) states; // by slot
    hs_slots touched, moved;   // each has room for every node
    bool restructured;
    uint64_t edit_count, switch_count; // these grow with each change to a node, and with each change of activity
    hs_vec2 screen;
    HS_ARRAY(hs_scene_camera) cameras; // in tree order, from 1
    uint32_t main_camera;              // a slot
    HS_ARRAY(hs_scene_image) images;   // from 1
    hs_map image_by_path;
    HS_ARRAY(hs_epitaph) epitaphs;
    hs_map epitaph_by_serial;
    struct hs_font_shelf *fonts; // the document's
    hs_assets assets;
    hs_logger logger;
    hs_vector_path path;
} hs_scene;

// Takes a copy of the graph. The rest of the scene must be all zeros but for the screen and what the caller provides.
hs_status hs_scene_init(hs_scene *scene, const hs_graph *graph);
void hs_scene_free(hs_scene *scene);

// Starts the nodes that were just added to the graph: `first`, its later siblings, and all under them. On failure
// they are removed.
hs_status hs_scene_adopt(hs_scene *scene, uint32_t first);
// The node's own keys as they are now, and not as they were written.
hs_node_def hs_scene_def_now(const hs_scene *scene, uint32_t slot);
// Brings a copy of one of its components up to date in the same way.
void hs_scene_update_part(const hs_scene *scene, uint32_t slot, hs_component component, void *item);
// Opens a draft from what those two give. It is open even if this fails.
hs_status hs_scene_open_draft(const hs_scene *scene, uint32_t slot, hs_arena *arena, hs_draft *draft);
// Adds a last child, or nothing at all. `error` may be null.
hs_status hs_scene_create(hs_scene *scene, uint32_t parent, const hs_draft *draft, uint32_t *slot, hs_error *error);
// Takes a draft that was opened in that way.
hs_status hs_scene_commit(hs_scene *scene, uint32_t slot, const hs_draft *draft);
hs_status hs_scene_destroy(hs_scene *scene, uint32_t slot);
// Gives the node a pose without writing it into its record.
void hs_scene_place(hs_scene *scene, uint32_t slot, hs_vec3 position, hs_quat rotation);
void hs_scene_touch(hs_scene *scene, uint32_t slot, hs_components components);
void hs_scene_note_moved(hs_scene *scene, uint32_t slot, hs_movement movement);

void hs_scene_update_activity(hs_scene *scene, uint32_t top);
// After a change of structure: lists the cameras and images.
hs_status hs_scene_refresh(hs_scene *scene);
void hs_scene_forget_changes(hs_scene *scene);

hs_status hs_scene_remember_path(hs_scene *scene, hs_node node, const char *path);
const char *hs_scene_epitaph(const hs_scene *scene, hs_node node);
void hs_scene_mourn(hs_scene *scene);
void hs_scene_forget_mourned(hs_scene *scene);

// Resolves the node's picture, and asks for its pixels if a hit or a size depends on them.
hs_status hs_scene_find_image(hs_scene *scene, uint32_t slot);
// The part of the node's image that it shows, in pixels. Its width is 0 if that is not known.
hs_area hs_scene_image_region(const hs_scene *scene, uint32_t slot, const hs_picture *picture);

static inline const hs_allocator *scene_allocator(const hs_scene *scene) {
    return &scene->graph.allocator;
}

static inline hs_state *scene_state(const hs_scene *scene, uint32_t slot) {
    return &scene->states.items[slot];
}

static inline const hs_record *scene_record(const hs_scene *scene, uint32_t slot) {
    return graph_record(&scene->graph, slot);
}

static inline uint32_t scene_parent(const hs_scene *scene, uint32_t slot) {
    return graph_parent(&scene->graph, slot);
}

static inline hs_node scene_handle(const hs_scene *scene, uint32_t slot) {
    return graph_handle(&scene->graph, slot);
}

static inline uint32_t scene_slot(const hs_scene *scene, hs_node node) {
    return graph_slot(&scene->graph, node);
}

// The component if the node has it, enabled or not.
static inline const void *scene_part(const hs_scene *scene, uint32_t slot, hs_component component) {
    return record_part(scene_record(scene, slot), component);
}

static inline const void *scene_enabled(const hs_scene *scene, uint32_t slot, hs_component component) {
    return record_enabled_part(scene_record(scene, slot), component);
}

static inline const void *scene_live(const hs_scene *scene, uint32_t slot, hs_component component) {
    return scene_state(scene, slot)->active ? scene_enabled(scene, slot, component) : NULL;
}

// Null unless the node has a camera.
static inline const hs_view *scene_view(const hs_scene *scene, uint32_t slot) {
    const uint32_t camera = scene_state(scene, slot)->camera;
    return camera ? &scene->cameras.items[camera].view : NULL;
}

static inline bool scene_is_settled(const hs_scene *scene) {
    return !scene->restructured && scene->touched.count == 0 && scene->moved.count == 0;
}

// Overlay canvases lie in a space of pixels, seen along z.
hs_view hs_scene_overlay_view(const hs_scene *scene);
hs_view hs_camera_view(const hs_camera *camera, hs_vec3 position, hs_quat rotation, hs_vec2 screen);

#endif
