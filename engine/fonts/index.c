// What fonts need to know of their project: where a GUID leads, TextMeshPro's settings, and a font file's own.
#include "fonts/readers.h"

#include "core/file.h"

#include <string.h>

const char *hs_font_index_find(const hs_font_index *index, const char *guid) {
    const uint32_t place = guid ? hs_map_get(&index->path_by_guid, hs_hash_string(guid)) : HS_NONE;
    return place == HS_NONE ? NULL : index->paths.items[place];
}

hs_status hs_font_index_list(const hs_font_index *index, const hs_value *references, hs_arena *arena, hs_paths *out) {
    *out = (hs_paths){0};
    if (!hs_u_item(references, 0))
        return HS_OK;
    out->items = hs_arena_allocate(arena, references->count * sizeof *out->items);
    if (!out->items)
        return HS_ERROR_MEMORY;
    for (uint32_t i = 0; i < references->count; i++) {
        const char *guid = u_guid(&references->items[i]), *path = hs_font_index_find(index, guid);
        if (path)
            out->items[out->count++] = path;
        out->lacks_some |= guid && !path;
    }
    return HS_OK;
}

static hs_status add_file(hs_font_index *index, const hs_project_asset *asset) {
    const hs_allocator *allocator = &index->arena.allocator;
    const char *path = hs_arena_string(&index->arena, asset->path, strlen(asset->path));
    if (!path)
        return HS_ERROR_MEMORY;
    HS_TRY(HS_PUSH(allocator, &index->paths, path));
    HS_TRY(hs_map_put(allocator, &index->path_by_name, hs_hash_string(path), index->paths.count - 1));
    if (!asset->guid)
        return HS_OK;
    return hs_map_put(allocator, &index->path_by_guid, hs_hash_string(asset->guid), index->paths.count - 1);
}

static hs_status read_characters(hs_font_index *index, const hs_value *reference, const char **out) {
    char characters[4096];
    const char *path = hs_font_index_find(index, u_guid(reference));
    if (!path)
        return HS_OK;
    *out = hs_arena_string(&index->arena, characters, hs_read_head(path, characters, sizeof characters));
    return *out ? HS_OK : HS_ERROR_MEMORY;
}

static hs_status read_settings(hs_font_index *index, const char *path) {
    static const char *const keys[] = {"m_defaultFontAsset",
                                       "m_fallbackFontAssets",
                                       "m_missingGlyphCharacter",
                                       "m_leadingCharacters",
                                       "m_followingCharacters",
                                       "m_UseModernHangulLineBreakingRules",
                                       NULL};
    const hs_value *saved;
    hs_text_settings *settings = &index->settings;
    HS_TRY(hs_asset_read(path, (hs_asset_query){.class = U_SCRIPT, .keys = keys}, &index->arena, &saved));
    settings->default_asset = hs_font_index_find(index, u_guid(hs_u_member(saved, "m_defaultFontAsset")));
    settings->missing_character = (uint32_t)u_member_int(saved, "m_missingGlyphCharacter", 0);
    settings->hangul_breaks_at_spaces = u_member_int(saved, "m_UseModernHangulLineBreakingRules", 0) != 0;
    HS_TRY(read_characters(index, hs_u_member(saved, "m_leadingCharacters"), &settings->cannot_end_line));
    HS_TRY(read_characters(index, hs_u_member(saved, "m_followingCharacters"), &settings->cannot_begin_line));
    return hs_font_index_list(index, hs_u_member(saved, "m_fallbackFontAssets"), &index->arena, &settings->fallbacks);
}

hs_status hs_font_index_fill(hs_font_index *index, hs_project_cache *project) {
    static const char *const endings[] = {".asset", ".ttf", ".otf", ".ttc", ".txt"};
    hs_project_asset asset;
    HS_TRY(hs_project_index(project));
    for (size_t i = 0; i < HS_COUNT(endings); i++)
        for (uint32_t cursor = 0; hs_project_next(project, endings[i], &cursor, &asset);)
            HS_TRY(add_file(index, &asset));
    uint32_t cursor = 0;
    return hs_project_next(project, "Resources/TMP Settings.asset", &cursor, &asset) ? read_settings(index, asset.path)
                                                                                     : HS_OK;
}

void hs_font_index_free(hs_font_index *index) {
    const hs_allocator allocator = index->arena.allocator;
    HS_RELEASE(&allocator, &index->paths);
    hs_map_free(&allocator, &index->path_by_guid);
    hs_map_free(&allocator, &index->path_by_name);
    hs_arena_free(&index->arena);
    hs_free(&allocator, index, sizeof *index);
}

hs_status hs_read_font_meta(hs_face *face, const hs_font_index *index) {
    enum { DYNAMIC = -2, FACE_ASCENDER = 1, SMOOTH = 0, USUAL_SIZE = 16 };
    const hs_value *meta;
    HS_TRY(hs_asset_read_meta(face->path, "TrueTypeFontImporter", &face->arena, &meta));
    face->default_font_size = u_member_number(meta, "fontSize", USUAL_SIZE);
    face->is_set_up_oddly = u_member_int(meta, "forceTextureCase", DYNAMIC) != DYNAMIC ||
                            u_member_int(meta, "ascentCalculationMode", FACE_ASCENDER) != FACE_ASCENDER ||
                            u_member_int(meta, "fontRenderingMode", SMOOTH) != SMOOTH ||
                            u_member_int(meta, "shouldRoundAdvanceValue", 1) == 0;
    return hs_font_index_list(index, hs_u_member(meta, "fallbackFontReferences"), &face->arena, &face->fallbacks);
}
