// TextMeshPro's font assets, in today's form and in the one from before version 1.4.
#include "fonts/readers.h"

#include "core/file.h"

// clang-format off
static const char *const KEYS[] = {
    "m_FaceInfo", "m_GlyphTable", "m_CharacterTable", "m_FontFeatureTable", "m_FallbackFontAssetTable",
    "m_FontWeightTable", "m_SourceFontFileGUID", "m_SourceFontFile", "m_AtlasPopulationMode", "m_AtlasRenderMode",
    "m_AtlasPadding", "boldSpacing", "normalSpacingOffset", "tabSize", "boldStyle", "normalStyle", "italicStyle",
    "m_fontInfo", "m_glyphInfoList", "m_kerningInfo", "fallbackFontAssets", "fontWeights", "fontAssetType", NULL};
// Most of the lines of a large kerning table.
static const char *const UNWANTED[] = {"m_XPlacement", "m_YPlacement", "m_YAdvance", "m_FeatureLookupFlags", NULL};
// clang-format on

static uint32_t id_of(const hs_value *map, const char *key) {
    return (uint32_t)u_member_int(map, key, 0);
}

// Unity saves 0 for a scale that was never set.
static float scale_of(const hs_value *map, const char *key, float usual) {
    const float scale = u_member_number(map, key, usual);
    return scale > 0 ? scale : usual;
}

static hs_status add_glyph(hs_face *face, uint32_t code, hs_face_glyph glyph) {
    if (hs_map_get(&face->glyph_by_code, code) != HS_NONE)
        return HS_OK;
    HS_TRY(HS_PUSH(&face->arena.allocator, &face->glyphs, glyph));
    return hs_map_put(&face->arena.allocator, &face->glyph_by_code, code, face->glyphs.count - 1);
}

static hs_box ink_box(float left, float top, float width, float height) {
    return (hs_box){left, top - height, left + width, top};
}

static hs_face_glyph glyph_of(const hs_value *character, const hs_value *glyph) {
    const hs_value *metrics = hs_u_member(glyph, "m_Metrics"), *area = hs_u_member(glyph, "m_GlyphRect");
    return (hs_face_glyph){.index = id_of(glyph, "m_Index"),
                           .advance = u_member_number(metrics, "m_HorizontalAdvance", 0),
                           .character_scale = scale_of(character, "m_Scale", 1),
                           .glyph_scale = scale_of(glyph, "m_Scale", 1),
                           .box =
                               ink_box(u_member_number(metrics, "m_HorizontalBearingX", 0),
                                       u_member_number(metrics, "m_HorizontalBearingY", 0),
                                       u_member_number(metrics, "m_Width", 0), u_member_number(metrics, "m_Height", 0)),
                           .area = {u_member_number(area, "m_X", 0), u_member_number(area, "m_Y", 0),
                                    u_member_number(area, "m_Width", 0), u_member_number(area, "m_Height", 0)},
                           .atlas = (int)(id_of(glyph, "m_AtlasIndex") & INT32_MAX)};
}

static hs_status take_glyphs(hs_face *face, const hs_value *asset, hs_map *glyph_by_index) {
    const hs_value *glyphs = hs_u_member(asset, "m_GlyphTable"), *characters = hs_u_member(asset, "m_CharacterTable");
    for (uint32_t i = 0; hs_u_item(glyphs, i); i++)
        HS_TRY(hs_map_put(&face->arena.allocator, glyph_by_index, id_of(hs_u_item(glyphs, i), "m_Index"), i));
    for (uint32_t i = 0; hs_u_item(characters, i); i++) {
        const hs_value *character = hs_u_item(characters, i);
        const hs_value *glyph = hs_u_item(glyphs, hs_map_get(glyph_by_index, id_of(character, "m_GlyphIndex")));
        if (glyph)
            HS_TRY(add_glyph(face, id_of(character, "m_Unicode"), glyph_of(character, glyph)));
    }
    return HS_OK;
}

static hs_status take_pairs(hs_face *face, const hs_value *pairs) {
    for (uint32_t i = 0; hs_u_item(pairs, i); i++) {
        const hs_value *first = hs_u_member(hs_u_item(pairs, i), "m_FirstAdjustmentRecord"),
                       *second = hs_u_member(hs_u_item(pairs, i), "m_SecondAdjustmentRecord");
        const hs_kerning kerning = {u_member_number(hs_u_member(first, "m_GlyphValueRecord"), "m_XAdvance", 0),
                                    u_member_number(hs_u_member(second, "m_GlyphValueRecord"), "m_XAdvance", 0)};
        HS_TRY(hs_face_add_kerning(face, id_of(first, "m_GlyphIndex"), id_of(second, "m_GlyphIndex"), kerning));
    }
    return HS_OK;
}

static hs_status take_tables(hs_face *face, const hs_value *asset) {
    enum { DYNAMIC = 1, FROM_SYSTEM = 2 };
    enum { HINTED = 0x8, PLAIN_BITMAP = 0x10, SMOOTH_DISTANCE_FIELD = 4165 }; // bits of the render mode, and the usual
    const hs_value *info = hs_u_member(asset, "m_FaceInfo");
    const uint32_t mode = (uint32_t)u_member_int(asset, "m_AtlasRenderMode", SMOOTH_DISTANCE_FIELD);
    face->metrics = (hs_face_metrics){.size = u_member_number(info, "m_PointSize", 0),
                                      .scale = scale_of(info, "m_Scale", 1),
                                      .line_height = u_member_number(info, "m_LineHeight", 0),
                                      .ascent = u_member_number(info, "m_AscentLine", 0),
                                      .descent = u_member_number(info, "m_DescentLine", 0),
                                      .capital_height = u_member_number(info, "m_CapLine", 0),
                                      .tab_width = u_member_number(info, "m_TabWidth", 0),
                                      .subscript_size = scale_of(info, "m_SubscriptSize", 0.5F),
                                      .subscript_offset = u_member_number(info, "m_SubscriptOffset", 0),
                                      .superscript_size = scale_of(info, "m_SuperscriptSize", 0.5F),
                                      .superscript_offset = u_member_number(info, "m_SuperscriptOffset", 0)};
    face->is_from_system = id_of(asset, "m_AtlasPopulationMode") == FROM_SYSTEM;
    face->is_dynamic = id_of(asset, "m_AtlasPopulationMode") == DYNAMIC || face->is_from_system;
    face->is_hinted = mode & HINTED;
    face->is_distance_field = !(mode & PLAIN_BITMAP);
    face->atlas_padding = u_member_number(asset, "m_AtlasPadding", 0);
    hs_map glyph_by_index = {0};
    const hs_status status = take_glyphs(face, asset, &glyph_by_index);
    hs_map_free(&face->arena.allocator, &glyph_by_index);
    HS_TRY(status);
    return take_pairs(face, hs_u_member(hs_u_member(asset, "m_FontFeatureTable"), "m_GlyphPairAdjustmentRecords"));
}

// These count from the top of the atlas, and are kerned by their code points.
static hs_face_glyph old_glyph_of(const hs_value *glyph, float atlas_height) {
    const float width = u_member_number(glyph, "width", 0), height = u_member_number(glyph, "height", 0);
    return (hs_face_glyph){
        .index = id_of(glyph, "id"),
        .advance = u_member_number(glyph, "xAdvance", 0),
        .character_scale = scale_of(glyph, "scale", 1),
        .glyph_scale = 1,
        .box = ink_box(u_member_number(glyph, "xOffset", 0), u_member_number(glyph, "yOffset", 0), width, height),
        .area = {u_member_number(glyph, "x", 0), atlas_height - u_member_number(glyph, "y", 0) - height, width,
                 height}};
}

static hs_status take_old_pair(hs_face *face, const hs_value *pair) {
    if (!hs_u_member(pair, "m_FirstGlyph"))
        return hs_face_add_kerning(face, id_of(pair, "AscII_Left"), id_of(pair, "AscII_Right"),
                                   (hs_kerning){u_member_number(pair, "XadvanceOffset", 0), 0});
    const hs_kerning kerning = {u_member_number(hs_u_member(pair, "m_FirstGlyphAdjustments"), "xAdvance", 0),
                                u_member_number(hs_u_member(pair, "m_SecondGlyphAdjustments"), "xAdvance", 0)};
    return hs_face_add_kerning(face, id_of(pair, "m_FirstGlyph"), id_of(pair, "m_SecondGlyph"), kerning);
}

static hs_status take_old_tables(hs_face *face, const hs_value *asset) {
    enum { BITMAP = 2 };
    const hs_value *info = hs_u_member(asset, "m_fontInfo"), *glyphs = hs_u_member(asset, "m_glyphInfoList"),
                   *pairs = hs_u_member(hs_u_member(asset, "m_kerningInfo"), "kerningPairs");
    face->metrics = (hs_face_metrics){.size = u_member_number(info, "PointSize", 0),
                                      .scale = scale_of(info, "Scale", 1),
                                      .line_height = u_member_number(info, "LineHeight", 0),
                                      .ascent = u_member_number(info, "Ascender", 0),
                                      .descent = u_member_number(info, "Descender", 0),
                                      .capital_height = u_member_number(info, "CapHeight", 0),
                                      .tab_width = u_member_number(info, "TabWidth", 0),
                                      .subscript_size = scale_of(info, "SubSize", 0.5F),
                                      .subscript_offset = u_member_number(info, "SubscriptOffset", 0),
                                      .superscript_size = scale_of(info, "SubSize", 0.5F),
                                      .superscript_offset = u_member_number(info, "SuperscriptOffset", 0)};
    face->is_distance_field = id_of(asset, "fontAssetType") != BITMAP;
    face->atlas_padding = u_member_number(info, "Padding", 0);
    for (uint32_t i = 0; hs_u_item(glyphs, i); i++) {
        const hs_face_glyph glyph = old_glyph_of(hs_u_item(glyphs, i), u_member_number(info, "AtlasHeight", 0));
        HS_TRY(add_glyph(face, glyph.index, glyph));
    }
    for (uint32_t i = 0; hs_u_item(pairs, i); i++)
        HS_TRY(take_old_pair(face, hs_u_item(pairs, i)));
    return HS_OK;
}

static const char *typeface(const hs_font_index *index, const hs_value *weights, uint32_t weight, const char *key) {
    return hs_font_index_find(index, u_guid(hs_u_member(hs_u_item(weights, weight), key)));
}

static hs_status take_asset(hs_face *face, const hs_font_index *index, const hs_value *asset) {
    enum { REGULAR = 4, BOLD = 7 };
    const bool is_old = u_member_number(hs_u_member(asset, "m_FaceInfo"), "m_PointSize", 0) == 0;
    HS_TRY(is_old ? take_old_tables(face, asset) : take_tables(face, asset));
    if (!(face->metrics.size >= 1))
        face->problem = "it is not a TextMeshPro font asset that was saved as text, or is damaged";
    const hs_value *weights = hs_u_member(asset, is_old ? "fontWeights" : "m_FontWeightTable");
    face->bold = typeface(index, weights, BOLD, "regularTypeface");
    face->bold_italic = typeface(index, weights, BOLD, "italicTypeface");
    face->italic = typeface(index, weights, REGULAR, "italicTypeface");
    face->source = hs_font_index_find(index, hs_u_text(hs_u_member(asset, "m_SourceFontFileGUID")));
    if (!face->source)
        face->source = hs_font_index_find(index, u_guid(hs_u_member(asset, "m_SourceFontFile")));
    face->bold_spacing = u_member_number(asset, "boldSpacing", 7);
    face->normal_spacing = u_member_number(asset, "normalSpacingOffset", 0);
    face->tab_size = u_member_number(asset, "tabSize", 10);
    face->bold_weight = u_member_number(asset, "boldStyle", 0.75F);
    face->normal_weight = u_member_number(asset, "normalStyle", 0);
    face->slant = u_member_number(asset, "italicStyle", 35) / 100;
    face->settings = &index->settings;
    return hs_font_index_list(index, hs_u_member(asset, is_old ? "fallbackFontAssets" : "m_FallbackFontAssetTable"),
                              &face->arena, &face->fallbacks);
}

hs_status hs_read_face_bytes(hs_face *face, hs_text *bytes) {
    const hs_status status = hs_path_is_file(face->path) ? hs_read_file(face->path, bytes, NULL) : HS_ERROR_NOT_FOUND;
    if (status != HS_OK)
        face->problem =
            status == HS_ERROR_LIMIT ? "it is over the limit of 256 MB" : "it is missing, or may not be read";
    return status == HS_ERROR_MEMORY ? status : HS_OK;
}

hs_status hs_read_font_asset(hs_face *face, const hs_font_index *index) {
    const hs_asset_query query = {.class = U_SCRIPT, .keys = KEYS, .unwanted = UNWANTED};
    hs_text bytes = {.allocator = face->arena.allocator};
    hs_arena scratch = {.allocator = face->arena.allocator};
    const hs_value *asset = NULL;
    hs_status status = hs_read_face_bytes(face, &bytes);
    if (status == HS_OK && !face->problem)
        status = hs_asset_parse(&bytes, query, &scratch, &asset);
    if (status == HS_OK && !face->problem)
        status = take_asset(face, index, asset);
    if (status == HS_OK && !face->problem)
        status = hs_read_material(face, &bytes, &scratch);
    hs_arena_free(&scratch);
    hs_text_free(&bytes);
    return status;
}
