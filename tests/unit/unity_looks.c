// What the importer takes only for drawing, as the draw list gives it.
#include "support/unity_text.h"

enum { PICTURE = 1, OTHER, MATERIAL, ATLAS };

// Only the header of a GIF of 64 by 32.
static const char *sprite(int asset, const char *settings) {
    const char *name = format("Game/Assets/picture%d.gif", asset);
    write_scratch_bytes(name, "GIF89a\x40\0\x20\0................", 26);
    write_scratch(format("%s.meta", name), format("guid: %s\nTextureImporter: {%s}\n", guid(asset), settings));
    return format("{fileID: 21300000, guid: %s, type: 3}", guid(asset));
}

static hs_draw_list list;

static hs_draw_item drawn(hs_world *world, const char *name) {
    assert_ok(hs_world_draw(world, &list));
    for (size_t i = 0; i < list.item_count; i++)
        if (list.items[i].kind == HS_DRAW_QUAD && hs_node_equal(list.items[i].node, find(world, name)))
            return list.items[i];
    fail_msg("%s is not drawn", name);
    return (hs_draw_item){0};
}

static void finish(hs_world *world) {
    hs_draw_list_free(&list);
    hs_world_destroy(world);
}

TEST(a_button_shows_its_tint_for_each_state) {
    hs_world *world = UI_SCENE(
        event_system(30, "", ""), ui_object(20, "Play", 10, "m_SizeDelta: {x: 100, y: 100}"),
        script(22, IMAGE, "m_Color: {r: 1, g: 1, b: 1, a: 1}"),
        script(
            23, BUTTON,
            "m_Transition: 1|m_TargetGraphic: {fileID: 22}|m_Colors: {m_ColorMultiplier: 2, m_NormalColor: {r: 0.1}, "
            "m_HighlightedColor: {r: 0.2}, m_PressedColor: {r: 0.4}, m_DisabledColor: {r: 0}}"));
    assert_int_equal(drawn(world, "Play").color.r, 51);
    assert_ok(hs_pointer_move(world, (hs_vec2){640, 360}));
    assert_ok(hs_world_tick(world));
    assert_int_equal(drawn(world, "Play").color.r, 102);
    assert_ok(hs_pointer_press(world, HS_BUTTON_LEFT));
    assert_ok(hs_world_tick(world));
    assert_int_equal(drawn(world, "Play").color.r, 204);
    set(world, "Play", "{control: {interactable: false}}");
    assert_int_equal(drawn(world, "Play").color.r, 0);
    finish(world);
}

TEST(or_swaps_its_sprite) {
    hs_world *world =
        UI_SCENE(ui_object(20, "Play", 10, ""), script(22, IMAGE, format("m_Sprite: %s", sprite(PICTURE, ""))),
                 script(23, BUTTON,
                        format("m_Transition: 2|m_TargetGraphic: {fileID: 22}|m_SpriteState: {m_DisabledSprite: %s}",
                               sprite(OTHER, ""))));
    assert_contains(drawn(world, "Play").quad.image.file, "picture1.gif");
    set(world, "Play", "{control: {interactable: false}}");
    assert_non_null(read_text(drawn(world, "Play").quad.image.file));
    assert_contains(drawn(world, "Play").quad.image.file, "picture2.gif");
    finish(world);
}

TEST(the_multiplier_thins_a_border_but_leaves_the_preferred_size) {
    const char *image = format("m_Type: 1|m_PixelsPerUnitMultiplier: 4|m_Sprite: %s",
                               sprite(PICTURE, "spriteBorder: {x: 10, y: 0, z: 6, w: 0}"));
    hs_world *world = UI_SCENE(ui_object(20, "Frame", 10, ""), script(22, IMAGE, image),
                               script(23, "3245ec927659c4140ac4f8d17403cc18", "m_HorizontalFit: 2"));
    assert_near(placement_of(world, "Frame").size.x, 16, 1e-3);
    assert_string_equal(doubt_about(world, "Frame"), "");
    assert_near(drawn(world, "Frame").quad.image.pixel_size, 0.25, 1e-6);
    finish(world);
}

TEST(a_sprite_asset_names_its_part_of_a_packed_image) {
    write_asset(
        "Game/Assets/Icon.asset", OTHER,
        UNITY(document(
            213, 21300000,
            format("m_PixelsToUnits: 100|m_RD:|  texture: %s|  textureRect: {x: 8, y: 4, width: 16, height: 12}",
                   sprite(PICTURE, "")))));
    hs_world *world = UI_SCENE(ui_object(20, "Icon", 10, ""),
                               script(22, IMAGE, format("m_Sprite: {fileID: 21300000, guid: %s}", guid(OTHER))));
    const hs_picture picture = drawn(world, "Icon").quad.image;
    assert_contains(picture.file, "picture1.gif");
    assert_memory_equal(&picture.region, &((hs_area){8, 4, 16, 12}), sizeof(hs_area));
    finish(world);
}

TEST(so_does_an_ngui_atlas_but_from_the_top) {
    write_asset(
        "Game/Assets/Skin.mat", MATERIAL,
        UNITY(document(
            21, 1, format("m_SavedProperties:|  m_TexEnvs:|  - _MainTex:|      m_Texture: %s", sprite(PICTURE, "")))));
    write_asset(
        "Game/Assets/Skin.prefab", ATLAS,
        UNITY(document(
            114, 1,
            format(
                "material: {fileID: 1, guid: %s}|mSprites:|- {name: a}|- {name: b, x: 8, y: 4, width: 16, height: 12}",
                guid(MATERIAL)))));
    hs_world *world =
        SCENE(object(20, "Icon", 0, ""),
              script(22, "1b3dc54f924693f41b5cbecb267e647a",
                     format("mWidth: 10|mHeight: 10|mSpriteName: b|mAtlas: {fileID: 1, guid: %s}", guid(ATLAS))));
    hs_graphic graphic;
    assert_ok(hs_node_get_graphic(world, find(world, "Icon"), &graphic));
    assert_contains(graphic.image.file, "picture1.gif");
    assert_memory_equal(&graphic.image.region, &((hs_area){8, 16, 16, 12}), sizeof(hs_area));
    finish(world);
}

TEST(sprite_renderers_flip_and_tile_and_tilemaps_are_drawn) {
    const char *pixel_art = sprite(PICTURE, "spritePixelsToUnits: 32, textureSettings: {filterMode: 0}");
    hs_world *world =
        SCENE(object(10, "Eye", 0, ""), component(20, 12, ""), object(20, "Wall", 0, ""),
              component(212, 22, format("m_Sprite: %s|m_FlipX: 1|m_DrawMode: 2|m_Size: {x: 6, y: 3}", pixel_art)),
              object(30, "Ground", 0, ""), component(483693784, 32, "m_SortingOrder: 1"),
              component(1839735485, 33,
                        format("m_Tiles:|- {first: {x: 3, y: -1}, second: {m_TileSpriteIndex: 1}}|m_TileSpriteArray:|- "
                               "m_Data: {fileID: 0}|- m_Data: %s",
                               pixel_art)));
    const hs_draw_item wall = drawn(world, "Wall");
    assert_near(wall.transform.x.x, -1, 0);
    assert_near(wall.quad.box.right, 3, 0);
    assert_true(wall.quad.image.mode == HS_IMAGE_TILE && wall.quad.image.pixelated);
    const hs_draw_quad ground = drawn(world, "Ground").quad;
    assert_int_equal(ground.tile_count, 1);
    assert_near(ground.tiles[0].position.x, 3.5, 0);
    assert_non_null(read_text(ground.palette[ground.tiles[0].picture].file));
    finish(world);
}
