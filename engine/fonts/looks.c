// What only drawing needs of TextMeshPro's files: a material's outline and underlay, and a font asset's atlases.
#include "fonts/readers.h"

#include "core/error.h"
#include "core/file.h"

#include <hitscope/glyphs.h>

#include <string.h>

enum { MATERIAL_CLASS = 21, TEXTURE_CLASS = 28, LARGEST_ATLAS_SIDE = 8192 };

// Properties are saved as a list of maps with one key each.
static const hs_value *property(const hs_value *list, const char *name) {
    for (uint32_t i = 0; hs_u_item(list, i); i++)
        if (hs_u_member(hs_u_item(list, i), name))
            return hs_u_member(hs_u_item(list, i), name);
    return NULL;
}

static bool has_keyword(const hs_value *material, const char *keyword) {
    const char *in_a_row = hs_u_text(hs_u_member(material, "m_ShaderKeywords"));
    const hs_value *listed = hs_u_member(material, "m_ValidKeywords");
    for (uint32_t i = 0; hs_u_text(hs_u_item(listed, i)); i++)
        if (strcmp(hs_u_text(hs_u_item(listed, i)), keyword) == 0)
            return true;
    return in_a_row && strstr(in_a_row, keyword);
}

hs_status hs_read_material(hs_face *face, const hs_text *bytes, hs_arena *scratch) {
    static const char *const keys[] = {"m_SavedProperties", "m_ShaderKeywords", "m_ValidKeywords", NULL};
    const hs_value *material;
    HS_TRY(hs_asset_parse(bytes, (hs_asset_query){.class = MATERIAL_CLASS, .keys = keys}, scratch, &material));
    const hs_value *properties = hs_u_member(material, "m_SavedProperties");
    const hs_value *floats = hs_u_member(properties, "m_Floats"), *colors = hs_u_member(properties, "m_Colors");
    const float spread = hs_u_float(property(floats, "_GradientScale"), 0);
    const float reach = spread * hs_u_float(property(floats, "_ScaleRatioA"), 1),
                underlay_reach = spread * hs_u_float(property(floats, "_ScaleRatioC"), 1);
    face->material =
        (hs_face_material){.is_known = spread > 0,
                           .face = hs_u_color(property(colors, "_FaceColor")),
                           .outline = hs_u_color(property(colors, "_OutlineColor")),
                           .reach = reach,
                           .dilation = hs_u_float(property(floats, "_FaceDilate"), 0),
                           .outline_width = hs_u_float(property(floats, "_OutlineWidth"), 0) * reach,
                           .underlay_growth = hs_u_float(property(floats, "_UnderlayDilate"), 0) * underlay_reach,
                           .underlay_offset = {hs_u_float(property(floats, "_UnderlayOffsetX"), 0) * underlay_reach,
                                               hs_u_float(property(floats, "_UnderlayOffsetY"), 0) * underlay_reach}};
    if (has_keyword(material, "UNDERLAY_ON"))
        face->material.underlay = hs_u_color(property(colors, "_UnderlayColor"));
    return HS_OK;
}

// 0 if the asset names none, which takes the first texture.
static hs_status find_atlas_id(const hs_text *bytes, int index, hs_arena *arena, int64_t *id) {
    static const char *const keys[] = {"m_AtlasTextures", NULL};
    const hs_value *asset;
    HS_TRY(hs_asset_parse(bytes, (hs_asset_query){.class = U_SCRIPT, .keys = keys}, arena, &asset));
    *id = u_member_int(hs_u_item(hs_u_member(asset, "m_AtlasTextures"), (uint32_t)index), "fileID", 0);
    return HS_OK;
}

static int hex_digit(char digit) {
    return (digit & 0xf) + (digit > '9' ? 9 : 0);
}

static hs_status take_atlas(const hs_text *bytes, int index, hs_arena *arena, hs_font_atlas *out) {
    enum { ALPHA_8 = 1 };
    static const char *const keys[] = {"m_Width", "m_Height", "m_TextureFormat", NULL};
    hs_asset_query query = {.class = TEXTURE_CLASS, .keys = keys};
    const hs_value *texture;
    HS_TRY(find_atlas_id(bytes, index, arena, &query.id));
    HS_TRY(hs_asset_parse(bytes, query, arena, &texture));
    const int64_t width = u_member_int(texture, "m_Width", 0), height = u_member_int(texture, "m_Height", 0);
    if (width > LARGEST_ATLAS_SIDE || height > LARGEST_ATLAS_SIDE)
        return HS_ERROR_LIMIT;
    const char *hex = NULL;
    for (hs_asset_object object = {0}; !hex && hs_asset_next(bytes, &object);)
        if (object.class == TEXTURE_CLASS && (query.id == 0 || object.id == query.id))
            hex = hs_asset_raw_value(&object, "_typelessdata");
    if (!hex || width < 1 || height < 1 || u_member_int(texture, "m_TextureFormat", ALPHA_8) != ALPHA_8)
        return HS_ERROR_INVALID;
    hex += strspn(hex, " ");
    const size_t size = (size_t)(width * height);
    if (strspn(hex, "0123456789abcdefABCDEF") < 2 * size)
        return HS_ERROR_INVALID;
    hs_text_clear(&out->pixels);
    hs_text_append(&out->pixels, hex, size); // only to make room
    HS_TRY(hs_text_status(&out->pixels));
    for (size_t i = 0; i < size; i++)
        out->pixels.chars[i] = (char)(hex_digit(hex[2 * i]) * 16 + hex_digit(hex[2 * i + 1]));
    out->width = (int)width;
    out->height = (int)height;
    return HS_OK;
}

hs_status hs_font_atlas_read(const char *asset, int index, hs_font_atlas *out, hs_error *error) {
    hs_text bytes = {.allocator = out->pixels.allocator};
    hs_arena arena = {.allocator = out->pixels.allocator};
    hs_status status = hs_read_file(asset, &bytes, error);
    if (status == HS_OK) {
        status = take_atlas(&bytes, index, &arena, out);
        if (status != HS_OK)
            hs_error_set(error, status, (hs_source){.file = asset}, "%s",
                         status == HS_ERROR_LIMIT ? "its atlas is over the limit of 8,192 pixels a side"
                                                  : "its atlas is missing or damaged");
    }
    hs_arena_free(&arena);
    hs_text_free(&bytes);
    return hs_error_finish(error, status);
}
