#include "unity/convert/tiles.h"

const hs_unity_object *hs_component_of_class(const hs_importer *importer, const hs_unity_node *node,
                                             hs_unity_class class) {
    for (uint32_t at = node->first_component; at; at = next_component(importer, at))
        if (importer_object(importer, at - 1)->class == class)
            return importer_object(importer, at - 1);
    return NULL;
}

const hs_unity_object *hs_component_above(const hs_importer *importer, const hs_unity_node *node,
                                          hs_unity_class class) {
    const hs_unity_object *found = NULL;
    for (; !found && node != importer->nodes.items; node = &importer->nodes.items[node->parent])
        found = hs_component_of_class(importer, node, class);
    return found;
}

// What a tile's index names in one of the tilemap's arrays.
static const hs_value *look_up(const hs_unity_object *tilemap, hs_unity_key array, const hs_value *tile,
                               const char *index) {
    const uint32_t place = (uint32_t)hs_u_int64(hs_u_member(tile, index), 0);
    return hs_u_member(hs_u_item(hs_u_field(tilemap, array), place), "m_Data");
}

// eRC is the number in row R and column C.
static hs_transform transform_of(const hs_value *matrix) {
    hs_transform transform = HS_TRANSFORM_IDENTITY;
    transform.x = v3(hs_u_float(hs_u_member(matrix, "e00"), 1), hs_u_float(hs_u_member(matrix, "e10"), 0), 0);
    transform.y = v3(hs_u_float(hs_u_member(matrix, "e01"), 0), hs_u_float(hs_u_member(matrix, "e11"), 1), 0);
    transform.origin = v3(hs_u_float(hs_u_member(matrix, "e03"), 0), hs_u_float(hs_u_member(matrix, "e13"), 0), 0);
    return transform;
}

hs_status hs_visit_tiles(const hs_importer *importer, const hs_unity_node *node, hs_tile_visitor *visit, void *user) {
    const hs_unity_object *tilemap = hs_component_of_class(importer, node, U_TILEMAP);
    const hs_unity_object *grid = hs_component_above(importer, node, U_GRID);
    if (!tilemap || tilemap->unreadable || u_int(grid, U_m_CellLayout, 0) != 0 || u_int(grid, U_m_CellSwizzle, 0) != 0)
        return HS_ERROR_NOT_FOUND;
    const hs_vec2 size = hs_u_vec2(hs_u_field(grid, U_m_CellSize), (hs_vec2){1, 1});
    const hs_vec2 gap = hs_u_vec2(hs_u_field(grid, U_m_CellGap), (hs_vec2){0, 0});
    const hs_vec2 anchor = hs_u_vec2(hs_u_field(tilemap, U_m_TileAnchor), (hs_vec2){0.5F, 0.5F});
    const hs_value *tiles = hs_u_field(tilemap, U_m_Tiles), *last_matrix = NULL;
    hs_transform turn = HS_TRANSFORM_IDENTITY;
    for (uint32_t i = 0; hs_u_item(tiles, i); i++) {
        const hs_vec2 cell = hs_u_vec2(hs_u_member(hs_u_item(tiles, i), "first"), (hs_vec2){0, 0});
        const hs_value *saved = hs_u_member(hs_u_item(tiles, i), "second");
        const hs_value *matrix = look_up(tilemap, U_m_TileMatrixArray, saved, "m_TileMatrixIndex");
        if (matrix != last_matrix)
            turn = transform_of(matrix);
        last_matrix = matrix;
        const hs_vec2 corner = {cell.x * (size.x + gap.x), cell.y * (size.y + gap.y)};
        hs_unity_tile tile = {.cell = {corner.x, corner.y, corner.x + size.x, corner.y + size.y},
                              .place = turn,
                              .asset = look_up(tilemap, U_m_TileAssetArray, saved, "m_TileIndex"),
                              .sprite = look_up(tilemap, U_m_TileSpriteArray, saved, "m_TileSpriteIndex"),
                              .color = hs_u_color(look_up(tilemap, U_m_TileColorArray, saved, "m_TileColorIndex"))};
        tile.place.origin = v3_add(turn.origin, v3(corner.x + anchor.x * size.x, corner.y + anchor.y * size.y, 0));
        HS_TRY(visit(user, &tile));
    }
    return HS_OK;
}
