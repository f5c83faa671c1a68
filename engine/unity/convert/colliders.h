// What the converters of colliders share.
#ifndef HS_UNITY_CONVERT_COLLIDERS_H
#define HS_UNITY_CONVERT_COLLIDERS_H

#include "unity/importer.h"

// NGUI's colliders have no depth at all.
#define HS_THINNEST 1e-5F

// Appends a collider of either sort to the draft.
hs_status hs_add_collider(hs_conversion *c, hs_component kind, const void *collider);
// Marks the node and the collider, whose `approximate` is given. `detail` tells what the shape is, and what stands in.
hs_status hs_doubt_shape(hs_conversion *c, bool *approximate, const char *detail);

// Any 2D collider.
hs_status hs_convert_flat_collider(hs_conversion *c, const hs_unity_object *object);
// These give the collider its shape.
hs_status hs_shape_tilemap(hs_conversion *c, hs_collider2d *collider);
hs_status hs_shape_mesh(hs_conversion *c, const hs_unity_object *object, hs_collider *collider);

// Notes the trigger callbacks of a script.
hs_status hs_convert_callbacks(hs_conversion *c, const hs_unity_object *object, const hs_script_facts *script);

#endif
