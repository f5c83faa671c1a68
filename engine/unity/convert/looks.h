// What only changes how things are drawn: transitions, outlines and shadows, tilemaps, and NGUI's atlases.
#ifndef HS_UNITY_CONVERT_LOOKS_H
#define HS_UNITY_CONVERT_LOOKS_H

#include "unity/importer.h"

// Before any node is converted: notes on a Selectable's target graphic whose it is.
void hs_note_target_graphic(const hs_importer *importer, const hs_unity_object *object);
// For a node that has just been given its graphic.
hs_status hs_take_transition(hs_conversion *c);
hs_status hs_take_effect(hs_conversion *c, const hs_unity_object *object, const hs_script_facts *script);
hs_status hs_take_tilemap(hs_conversion *c, const hs_unity_object *renderer);
// `out` has no path unless the UISprite's atlas, its material and its picture are all there.
hs_status hs_find_ngui_sprite(hs_importer *importer, const hs_unity_object *object, hs_unity_sprite *out);

#endif
