// The tiles of a Tilemap, placed by the Grid above it.
#ifndef HS_UNITY_CONVERT_TILES_H
#define HS_UNITY_CONVERT_TILES_H

#include "unity/importer.h"

// In the space of the tilemap's node.
typedef struct hs_unity_tile {
    hs_box cell;
    hs_transform place;             // of its sprite, whose pivot is the origin
    const hs_value *asset, *sprite; // references; either may be null
    hs_color color;
} hs_unity_tile;

typedef hs_status hs_tile_visitor(void *user, const hs_unity_tile *tile);

// The node's first component of that class; null if it has none.
const hs_unity_object *hs_component_of_class(const hs_importer *importer, const hs_unity_node *node,
                                             hs_unity_class class);
// The same on the node, or else on the nearest one above that has it.
const hs_unity_object *hs_component_above(const hs_importer *importer, const hs_unity_node *node, hs_unity_class class);

// Visits the tiles of the node's Tilemap in the order in which they are saved, which is row by row.
// HS_ERROR_NOT_FOUND if it has none, or if its cells are not rectangles in the xy plane.
hs_status hs_visit_tiles(const hs_importer *importer, const hs_unity_node *node, hs_tile_visitor *visit, void *user);

#endif
