// The C functions behind the prelude's `extern` members, which prelude/natives.cs declares and describes.
//
// Each file has a table of rows, and library.c lists the tables. A native is called even if an argument is unknown. It
// must then leave the scene as it is, and mark what it would have changed as scripted.
#ifndef HS_UNITY_BINDINGS_NATIVES_NATIVES_H
#define HS_UNITY_BINDINGS_NATIVES_NATIVES_H

#include "unity/bindings/director.h"

typedef struct hs_native_table {
    const cs_binding *rows;
    size_t count;
} hs_native_table;

#define NATIVE_TABLE(name, list) const hs_native_table name = {.rows = (list), .count = HS_COUNT(list)}

extern const hs_native_table hs_record_natives, hs_tree_natives, hs_search_natives, hs_pose_natives, hs_control_natives,
    hs_animator_natives, hs_reflection_natives, hs_log_natives, hs_player_natives, hs_project_natives, hs_json_natives,
    hs_physics_natives;

// Where a native's first argument leads. If the node is gone it has thrown, and the native should return.
static inline hs_spot first_spot(cs_machine *machine, const cs_call *call) {
    return hs_living_spot(director_of(machine), call->arguments[0]);
}

// ---- records.c

// Makes a struct whose first fields are these floats.
cs_value hs_make_floats(cs_machine *machine, cs_type *type, const float *floats, size_t count);
// Takes a number, a bool, or the fields of such a struct. False if any is unknown.
bool hs_read_floats(cs_machine *machine, cs_value value, float floats[4]);
// Notes that the running line sets this field, or if `is_known` is false that it may. Returns `is_known`.
bool hs_note_setting(hs_director *d, hs_spot spot, hs_scripted_field field, bool is_known);
// Replaces one component of a node that has it, in the world or on the shelf.
void hs_put_component(hs_director *d, hs_spot spot, hs_component component, const void *item);
// The scene's `writers`.
hs_source hs_find_last_writer(void *director, uint32_t slot, hs_scripted_field field);

// ---- tree.c

// For the status of a change to the tree: ends the callback, and gives false, if that was refused.
bool hs_tree_allowed(hs_director *d, hs_status status);
// An array of the GameObjects or components in a list.
typedef HS_ARRAY(cs_value) hs_found;
cs_value hs_array_of_found(hs_director *d, cs_type *element, hs_found *found);

// ---- poses.c

// Solves the layout, as far as scripts have changed it.
void hs_settle_for_script(hs_director *d);
// The same, for a question about a node that may be inactive.
void hs_lay_out_for_script(hs_director *d, cs_value handle);

// ---- logs.c

// Replaces the node's description of the listeners that scripts have added: to that event, or with null to any.
void hs_describe_listeners(hs_director *d, hs_spot spot, const hs_when *when, const hs_call *calls, size_t count);

#endif
