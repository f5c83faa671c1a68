// Naming things in a sentence: by the Inspector's words on an imported node, and by a scene file's keys on any other.
// A field is given by its name, such as "graphic.raycast_target" or "active". Each of these appends.
#ifndef HS_SCENE_LABELS_H
#define HS_SCENE_LABELS_H

#include "scene/ledger.h"

// "Raycast Target", or "raycast_target".
void hs_label_field(const hs_graph *graph, uint32_t slot, const char *own_field, hs_text *out);
// "Box Collider 2D", or "collider2d". `element` tells colliders apart.
void hs_label_component(const hs_graph *graph, uint32_t slot, hs_component component, uint32_t element, hs_text *out);
// "Canvas Group". A script's name is spaced as the Inspector spaces it.
void hs_label_part(const hs_saved_part *part, hs_text *out);
// "Ignore Raycast", or "2".
void hs_label_layer(const hs_graph *graph, int layer, hs_text *out);
// "Everything", "Nothing", "Default, UI" or "Everything but Water".
void hs_label_mask(const hs_graph *graph, hs_layers mask, hs_text *out);
// The node's path. An implied node has none, and gives its name.
void hs_label_node(const hs_graph *graph, uint32_t slot, hs_text *out);
// The same, but a long path of an imported node keeps only its end. It is for where the node's line is cited too.
void hs_label_node_briefly(const hs_graph *graph, uint32_t slot, hs_text *out);
// " (Main.unity:113)", or nothing if the file is not known.
void hs_label_source(hs_source source, hs_text *out);

// Null unless the graph is an import and the layer has a name.
const char *hs_layer_name(const hs_graph *graph, int layer);
// "Untagged" if it has none.
const char *hs_tag_of(const hs_graph *graph, uint32_t slot);

#endif
