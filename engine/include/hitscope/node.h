// The tree of nodes. Given a stale handle, a call returns HS_ERROR_STALE_NODE, or else null, false, zero or "".
#ifndef HITSCOPE_NODE_H
#define HITSCOPE_NODE_H

#include <hitscope/world.h>

typedef struct hs_node_def {
    const char *name;
    const char *approximate; // why the node may differ from the one in Unity; null if it is exact
    hs_vec3 position;        // these three are relative to the parent
    hs_vec3 rotation;        // Euler degrees, about z, then x, then y
    hs_vec3 scale;
    hs_color color; // of its colliders; all zeros picks one by their kind
    int layer;
    bool active;
    bool implied;     // stands in for what the game would load around a prefab; has no place in paths
    bool editor_only; // is left out of the built game, as by Unity's tag EditorOnly, and so is never active
} hs_node_def;

// A node's rectangle as of the last layout.
typedef struct hs_placement {
    hs_vec3 position; // of the pivot, relative to the parent
    hs_vec2 size;     // in the node's own units
    hs_box box;       // in the node's own space
    hs_box screen;    // the bounds of its corners, in pixels
    float alpha;      // with that of every group, panel and widget above
    bool visible;     // active, and not hidden by hide_if_off_screen
} hs_placement;

// What stays the same when a node gets another parent.
typedef enum hs_kept_place {
    HS_KEEP_LOCAL_PLACE, // its position, rotation, scale and rect, so that it goes along to the new parent
    // Where it is in the world, and its size: those values change, apart from a rect's anchors and pivot. A layout
    // group or a widget's anchors may then move it as usual.
    HS_KEEP_WORLD_PLACE,
} hs_kept_place;

HS_API hs_node_def hs_node_def_defaults(void);
// Adds a node after the parent's other children. A null parent is the root. `out` may be null.
HS_API hs_status hs_node_create(hs_world *world, hs_node parent, const hs_node_def *def, hs_node *out);
// Adds a node with its components and children, written as in a scene file.
HS_API hs_status hs_node_spawn(hs_world *world, hs_node parent, const char *yaml, hs_node *out);
// Adds a copy of the node and all under it, as they now are, after the parent's other children. It has the same name
// and local place. References within what is copied lead to the copies, and others stay as they are. A copy has its
// original's source, so explanations and fixes cite the same lines. `out` may be null.
HS_API hs_status hs_node_copy(hs_world *world, hs_node node, hs_node parent, hs_node *out);
// The same for all the nodes of a document, such as a prefab, which may be released afterwards. A prefab's implied
// canvas is left out under a real one. `out` gets the first of the new children, and is null if there are none.
HS_API hs_status hs_node_instantiate(hs_world *world, const hs_document *document, hs_node parent, hs_node *out);
// Makes the node the parent's last child. It does nothing if that is its parent already, and gives HS_ERROR_INVALID if
// the parent is the node or lies under it.
HS_API hs_status hs_node_set_parent(hs_world *world, hs_node node, hs_node parent, hs_kept_place kept);
// Moves the node to that place among its siblings, counted from 0; or to the last, if there are fewer.
HS_API hs_status hs_node_set_sibling_index(hs_world *world, hs_node node, size_t index);
HS_API size_t hs_node_sibling_index(const hs_world *world, hs_node node);
// Removes the node and all under it.
HS_API hs_status hs_node_destroy(hs_world *world, hs_node node);
HS_API bool hs_node_exists(const hs_world *world, hs_node node);

HS_API hs_status hs_node_get_def(const hs_world *world, hs_node node, hs_node_def *out);
HS_API hs_status hs_node_set_def(hs_world *world, hs_node node, const hs_node_def *def);
HS_API hs_status hs_node_set_position(hs_world *world, hs_node node, hs_vec3 position);
HS_API hs_status hs_node_set_active(hs_world *world, hs_node node, bool active);
// Changes the given keys and keeps the rest, as in "{collider: {enabled: false}}".
HS_API hs_status hs_node_set(hs_world *world, hs_node node, const char *yaml);

// Finds a node by its path, or by its bare name where that is unique. One that a game's script has moved or renamed
// is also found by the path that it is saved with.
HS_API hs_status hs_world_find(hs_world *world, const char *reference, hs_node *out);
HS_API size_t hs_world_node_count(const hs_world *world);
// The first root. With hs_node_next it walks every node: parents first, siblings in order.
HS_API hs_node hs_world_first_node(const hs_world *world);
HS_API hs_node hs_node_next(const hs_world *world, hs_node node);
HS_API hs_node hs_node_parent(const hs_world *world, hs_node node);
HS_API hs_node hs_node_first_child(const hs_world *world, hs_node node);
HS_API hs_node hs_node_next_sibling(const hs_world *world, hs_node node);
// Whether `node` is `ancestor` or lies under it.
HS_API bool hs_node_is_within(const hs_world *world, hs_node node, hs_node ancestor);

// Lasts until the node next changes.
HS_API const char *hs_node_name(const hs_world *world, hs_node node);
// Writes the path over `out` and returns its characters. It also names the destroyed nodes in the frame's events.
HS_API const char *hs_node_path(const hs_world *world, hs_node node, hs_text *out);
HS_API hs_source hs_node_source(const hs_world *world, hs_node node);
HS_API bool hs_node_is_implied(const hs_world *world, hs_node node);
// Whether the node and all above it are active.
HS_API bool hs_node_is_active(const hs_world *world, hs_node node);
// Why the node, or something that its rectangle rests on, may differ from Unity's; null if nothing does.
HS_API const char *hs_node_approximation(const hs_world *world, hs_node node);

HS_API hs_status hs_node_transform(const hs_world *world, hs_node node, hs_transform *out);
// HS_ERROR_NOT_FOUND unless the node has a rect, a widget or a panel, or is a root canvas.
HS_API hs_status hs_node_placement(const hs_world *world, hs_node node, hs_placement *out);
// Bottom left, top left, top right, bottom right.
HS_API hs_status hs_node_world_corners(const hs_world *world, hs_node node, hs_vec3 out[4]);
// The view through which the node is seen. An overlay's is orthographic, with one unit to a pixel.
HS_API hs_status hs_node_seen_through(const hs_world *world, hs_node node, hs_view *out);

#endif
