#include "fonts/face.h"

static uint64_t pair_key(uint32_t first, uint32_t second) {
    return hs_hash_combine(hs_hash_combine(1, first), second);
}

bool hs_face_find(const hs_face *face, uint32_t code, hs_face_glyph *out) {
    if (face->kind == HS_FACE_FONT_FILE) {
        const uint32_t index = hs_font_file_glyph(face, code);
        if (index)
            *out = (hs_face_glyph){
                .index = index, .advance = hs_font_file_advance(face, index), .character_scale = 1, .glyph_scale = 1};
        return index != 0;
    }
    const uint32_t place = hs_map_get(&face->glyph_by_code, code);
    if (place != HS_NONE)
        *out = face->glyphs.items[place];
    return place != HS_NONE;
}

hs_kerning hs_face_kerning(const hs_face *face, uint32_t first, uint32_t second) {
    const uint32_t place = hs_map_get(&face->kerning_by_pair, pair_key(first, second));
    return place == HS_NONE ? (hs_kerning){0, 0} : face->kerning.items[place];
}

hs_status hs_face_add_kerning(hs_face *face, uint32_t first, uint32_t second, hs_kerning kerning) {
    if (hs_map_get(&face->kerning_by_pair, pair_key(first, second)) != HS_NONE)
        return HS_OK;
    HS_TRY(HS_PUSH(&face->arena.allocator, &face->kerning, kerning));
    return hs_map_put(&face->arena.allocator, &face->kerning_by_pair, pair_key(first, second), face->kerning.count - 1);
}
