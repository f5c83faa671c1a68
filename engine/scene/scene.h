// The living scene: a graph, and for each node what has been solved and simulated.
//
// A change is made at once in the graph, and noted for the parts that build on it (layout, physics, picking). They take
// up the notes when the world settles, so what that costs follows what changed, and not the size of the scene. There
// are three kinds of note:
//   touched    some of a node's components have other values
//   moved      its pose has changed, so the world transforms from it down are out of date
//   relisted   whatever those parts list about the slot may be wrong. It has a new node, or none any more, or its node
//              has moved in the tree, or it or one above has gained, lost, enabled or disabled a component
// To take up a relisted slot, a part drops what it had for it, and lists what is there now. That is the same for a new
// scene, a spawned node and a return to a checkpoint, and it can be repeated if memory runs out.
#ifndef HS_SCENE_SCENE_H
#define HS_SCENE_SCENE_H

#include "core/snapshot.h"
#include "geometry/rotation.h"
#include "geometry/wide.h"
#include "scene/tree_order.h"

// It is one byte wide, so that on Windows too it shares its storage with the flags beside it.
typedef enum __attribute__((packed)) hs_movement {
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
    uint32_t last_move;   // the scene's `move_count` when it last moved in the tree; 0 if it never has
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
typedef struct hs_last_path {
    uint32_t serial;
    bool has_expired; // a fixed step has run since, so its exits have been given
    char *path;
} hs_last_path;

typedef struct hs_last_paths {
    HS_ARRAY(hs_last_path) list;
    hs_map by_serial;
    bool any_expired;
} hs_last_paths;

// The nodes that have certain components, live or not, in tree order. Start from all zeros.
typedef struct hs_roster {
    hs_slots slots;
    bool has_changed; // one has joined, left or been relisted; for its owner to clear
} hs_roster;

// Tells which line of a game's code last set a field of a node.
typedef struct hs_writers {
    hs_source (*last)(void *user, uint32_t slot, hs_scripted_field field); // null if no code runs
    void *user;
} hs_writers;

typedef struct hs_scene {
    hs_graph graph;
    HS_ARRAY(hs_state) states; // by slot
    hs_tree_order order;
    hs_slots touched, moved; // each has room for every slot, and may hold free ones
    bool restructured;       // some slot is relisted
    // These grow with each change to a node, each change of activity, and each relisting.
    uint64_t edit_count, switch_count, relist_count;
    uint32_t move_count;
    hs_tracker changes; // since a snapshot was last taken or gone back to
    bool can_go_back;   // one has been taken, and bodies have not moved since
    hs_roster camera_roster;
    hs_vec2 screen;
    HS_ARRAY(hs_scene_camera) cameras; // in tree order, from 1
    uint32_t main_camera;              // a slot
    HS_ARRAY(hs_scene_image) images;   // from 1
    hs_map image_by_path;
    hs_last_paths last_paths;
    struct hs_font_shelf *fonts; // the document's
    hs_assets assets;
    hs_logger logger;
    hs_writers writers;
    hs_vector_path path;
} hs_scene;

// Takes a copy of the graph. The rest of the scene must be all zeros but for the screen and what the caller provides.
hs_status hs_scene_init(hs_scene *scene, const hs_graph *graph);
void hs_scene_free(hs_scene *scene);

// The node's own keys as they are now, and not as they were written.
hs_node_def hs_scene_def_now(const hs_scene *scene, uint32_t slot);
// Brings a copy of one of its components up to date in the same way.
void hs_scene_update_part(const hs_scene *scene, uint32_t slot, hs_component component, void *item);
// Opens a draft from what those two give. It is open even if this fails.
hs_status hs_scene_open_draft(const hs_scene *scene, uint32_t slot, hs_arena *arena, hs_draft *draft);
// Takes a draft that was opened in that way.
hs_status hs_scene_commit(hs_scene *scene, uint32_t slot, const hs_draft *draft);
// Gives the node a pose without writing it into its record.
void hs_scene_place(hs_scene *scene, uint32_t slot, hs_vec3 position, hs_quat rotation);

// What a node's state holds that its record does not, and that layout could not work out again: what anchors, bodies
// and scroll views have done to it. It has no padding.
typedef struct hs_pose {
    hs_vec3 position;
    hs_quat rotation;
    hs_vec2 size, center;
    bool turned, pending, off_screen, retracted;
} hs_pose;

hs_pose hs_scene_pose(const hs_scene *scene, uint32_t slot);
// Update the node's activity afterwards.
void hs_scene_set_pose(hs_scene *scene, uint32_t slot, const hs_pose *pose);

// Notes, for whatever changes a node.
void hs_scene_touch(hs_scene *scene, uint32_t slot, hs_components components);
void hs_scene_note_moved(hs_scene *scene, uint32_t slot, hs_movement movement);
void hs_scene_relist_node(hs_scene *scene, uint32_t slot);
// A `top` of 0 is the whole scene.
void hs_scene_relist_subtree(hs_scene *scene, uint32_t top);
// For what hs_draft_structural_changes gives. True if that reaches the node's place, and the nodes under it.
bool hs_scene_relist_for(hs_scene *scene, uint32_t slot, hs_components changes);
// Gives a node that has just come into its slot its first state.
void hs_scene_start_node(hs_scene *scene, uint32_t slot);
void hs_scene_update_activity(hs_scene *scene, uint32_t top);
// The same where only `top` has been switched and nothing has moved, so that what stays inactive need not be entered.
void hs_scene_pass_on_switch(hs_scene *scene, uint32_t top);

// Taking up the notes. The first brings the tree order up to date, which the others need.
void hs_scene_update_order(hs_scene *scene);
// Writes over `out` the relisted slots that have a node, in tree order.
hs_status hs_scene_list_relisted(const hs_scene *scene, hs_slots *out);
hs_status hs_scene_update_roster(const hs_scene *scene, hs_roster *roster, hs_components components);
// If a camera has been relisted, lists them all again, and leaves the roster's `has_changed` set.
hs_status hs_scene_list_cameras(hs_scene *scene);
void hs_scene_forget_changes(hs_scene *scene);

// Keeps the path of a node that is about to be destroyed, if an event may name it.
hs_status hs_scene_note_last_path(hs_scene *scene, uint32_t slot);
hs_status hs_scene_keep_last_path(hs_scene *scene, hs_node node, const char *path);
// Null if none is kept.
const char *hs_scene_last_path(const hs_scene *scene, hs_node node);
// The first is for after a fixed step, and the second for when that frame's events have been read.
void hs_scene_expire_last_paths(hs_scene *scene);
void hs_scene_drop_expired_paths(hs_scene *scene);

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

static inline bool scene_is_relisted(const hs_scene *scene, uint32_t slot) {
    return (scene_state(scene, slot)->touched & HS_RELISTED) != 0;
}

// For a change to a node's links or pose that is no touch, so that a checkpoint still undoes it.
static inline void scene_note_for_undo(hs_scene *scene, uint32_t slot) {
    tracker_note(scene_allocator(scene), &scene->changes, slot);
}

// All zeros if no script has set it.
static inline hs_source scene_last_set(const hs_scene *scene, uint32_t slot, hs_scripted_field field) {
    return slot && scene->writers.last ? scene->writers.last(scene->writers.user, slot, field) : (hs_source){0};
}

// The first active node from this one on in tree order; 0 if there is none.
static inline uint32_t scene_active_from(const hs_scene *scene, uint32_t slot) {
    while (slot && !scene_state(scene, slot)->active)
        slot = graph_skip(&scene->graph, slot, 0);
    return slot;
}

// NOLINTBEGIN(bugprone-macro-parentheses): a declaration takes none
#define HS_EACH_ACTIVE_NODE(slot, scene)                                                                               \
    for (uint32_t slot = scene_active_from(scene, graph_next(&(scene)->graph, 0, 0)); slot;                            \
         slot = scene_active_from(scene, graph_next(&(scene)->graph, slot, 0)))
// NOLINTEND(bugprone-macro-parentheses)

static inline bool scene_is_settled(const hs_scene *scene) {
    return !scene->restructured && scene->touched.count == 0 && scene->moved.count == 0;
}

// Overlay canvases lie in a space of pixels, seen along z.
hs_view hs_scene_overlay_view(const hs_scene *scene);
hs_view hs_camera_view(const hs_camera *camera, hs_vec3 position, hs_quat rotation, hs_vec2 screen);

#endif
