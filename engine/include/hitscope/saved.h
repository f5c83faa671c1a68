// What Unity saved: for a node of an imported scene, its components and values under the names that Unity gives them,
// and the line that holds each value. A node of a scene file has none of this.
#ifndef HITSCOPE_SAVED_H
#define HITSCOPE_SAVED_H

#include <hitscope/properties.h>

// Where a value is written. Its strings last as long as the world.
typedef struct hs_value_origin {
    // The value in force: in the scene, a prefab or an override. For one that was never saved, its object's header.
    hs_source source;
    int64_t object_id;    // the fileID of its component, in the file that defines that
    int64_t instance_id;  // of the prefab instance that overrides it, else of the one that brings it in; 0 for none
    uint64_t fingerprint; // of the file as it was read, so that a patch can refuse one that has changed
    bool is_saved;        // false if the file leaves it out, so that it has Unity's initial value
    bool is_overridden;   // a prefab instance gives it, or a part of it
    bool is_in_prefab;    // `source` is in a prefab that the opened file uses, so other files may share it
} hs_value_origin;

// One row of Unity's Inspector. Its strings last only for the visit.
typedef struct hs_saved_value {
    const char *component;       // as Unity saves it, such as "CanvasGroup"
    const char *component_label; // as the Inspector shows it, such as "Canvas Group"
    size_t component_index;      // among the node's; 0 is the GameObject itself
    const char *field;           // the property path, such as "m_BlocksRaycasts"
    const char *label;           // such as "Blocks Raycasts"
    const char *value;           // as the Inspector shows it: layers, tags and choices by name, a switch as "true"
    const char *value_now;       // the same, if a single value has been changed since it was loaded; else null
    hs_property_kind kind;       // a layer and a mask count as choices; a reference and a rotation as text
    hs_value_origin origin;

    // The key of <hitscope/properties.h> that the value became. `key` is null if there is none.
    const char *own_component; // null for the node's own keys
    size_t element;
    const char *key;
    bool is_whole_key; // the key holds this value alone and in the same form, so that an editor for one serves both
} hs_saved_value;

typedef void hs_saved_visitor(void *user, const hs_saved_value *value);

// Whether the document was read from a Unity file, or has had one added.
HS_API bool hs_document_is_import(const hs_document *document);
// The folder of its Unity project, from the root; null unless it is an import. Lasts as long as the document.
HS_API const char *hs_document_project_folder(const hs_document *document);
// Whether the node is a GameObject of a Unity file.
HS_API bool hs_node_is_imported(const hs_world *world, hs_node node);
// The same number in every version of the file, however the GameObject is renamed or moved. It is made from Unity's ids
// for the object and for the prefab instances that bring it in. 0 unless the node is imported.
HS_API uint64_t hs_node_unity_id(const hs_world *world, hs_node node);
// "Untagged" if it has none. Lasts as long as the world.
HS_API const char *hs_node_tag(const hs_world *world, hs_node node);
// Null if the scene is no import, or the layer has no name. Lasts as long as the world.
HS_API const char *hs_world_layer_name(const hs_world *world, int layer);

// Where the first component of that class keeps the value, as in ("RectTransform", "m_SizeDelta.x").
// HS_ERROR_NOT_FOUND if the node has no such component, or hitscope does not read that field.
HS_API hs_status hs_node_find_saved(const hs_world *world, hs_node node, const char *component, const char *field,
                                    hs_value_origin *out);
// Visits the values that hitscope reads, in the Inspector's order, as they were saved.
HS_API hs_status hs_node_visit_saved(const hs_world *world, hs_node node, hs_saved_visitor *visit, void *user);

#endif
