// The one table that ties Unity to hitscope. A type is a class of Unity's with the way to tell it in a file, and each
// area's file lists its types and their rows. The converters' plain copies, the inspector, the sentences and the
// patches all walk it.
#ifndef HS_UNITY_TABLE_H
#define HS_UNITY_TABLE_H

#include "unity/importer.h"

struct hs_unity_type {
    hs_saved_class class;
    hs_unity_class number; // 0 for a script, which has the next three
    hs_script_kind kind;   // a subclass is taken for the first type of its kind
    const char *guid;      // null for a type that is only ever known by its fields
    int32_t dll_id;        // before 2019.2 uGUI was a DLL, in which this number names the class
};

// Each ends with a type that has no name.
extern const hs_unity_type hs_object_types[], hs_view_types[], hs_layout_types[], hs_graphic_types[],
    hs_control_types[], hs_ngui_types[], hs_physics_types[], hs_event_types[];

// The built-in script that a reference names; null for any other.
const hs_unity_type *hs_find_script_type(const char *guid, int64_t dll_id);
// These two give a plain component, which has only its tick, if the table has nothing better.
const hs_unity_type *hs_type_of_kind(hs_script_kind kind);
const hs_unity_type *hs_type_of_class(hs_unity_class number);

// Writes into `item` every value of the object that the table copies to that component.
void hs_copy_rows(const hs_unity_type *type, const hs_unity_object *object, hs_component component, void *item);

#endif
