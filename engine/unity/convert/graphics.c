// Images, text, masks and sprite renderers.
#include "unity/importer.h"

typedef enum image_type { SIMPLE, SLICED, TILED } image_type;

// Unity's own sprites have no file.
typedef enum built_in_sprite { CHECKMARK = 10901, KNOB = 10913, DROPDOWN_ARROW = 10915 } built_in_sprite;

static const char BUILT_IN[] = "0000000000000000f000000000000000";

static bool is_markup(const char *at, size_t length, char bracket) {
    if (bracket == '[') // NGUI: a colour, or a style
        return length > 0 && (length <= 2 || strspn(at, "0123456789abcdefABCDEF") == length ||
                              strncmp(at + (*at == '/'), "url", 3) == 0 || strncmp(at + (*at == '/'), "su", 2) == 0);
    return length > 0 && !memchr(at, '<', length) &&
           (*at == '/' || *at == '#' || ((*at | 0x20) >= 'a' && (*at | 0x20) <= 'z'));
}

const char *hs_plain_text(hs_conversion *c, const char *text, char bracket) {
    enum { LONGEST_TAG = 128 };
    const char *at = text ? text : "";
    char *plain = hs_arena_allocate(c->draft.arena, strlen(at) + 1), *out = plain;
    while (plain && *at) {
        const char *close = *at == bracket ? memchr(at, bracket == '[' ? ']' : '>', strnlen(at, LONGEST_TAG)) : NULL;
        const uint8_t *bytes = (const uint8_t *)at;
        if (close && is_markup(at + 1, (size_t)(close - at - 1), bracket)) {
            if (strncmp(at, "<br>", 4) == 0)
                *out++ = '\n';
            at = close + 1;
        } else if ((bytes[0] == 0xee || (bytes[0] == 0xef && bytes[1] < 0xa4)) && bytes[1] && bytes[2]) {
            out = (char *)memcpy(out, "\xe2\x97\x8b", 3) + 3; // a ring stands in for a glyph of an icon font
            at += 3;
        } else {
            *out++ = *at++;
        }
    }
    if (plain)
        *out = '\0';
    return plain;
}

static void stand_in_for_built_in(hs_graphic *graphic, int64_t id) {
    graphic->size_is_guess = true;
    graphic->image.region = (hs_area){0, 0, 32, 32};
    graphic->image.border = (hs_box){10, 10, 10, 10};
    graphic->image.pixel_size /= 2;
    graphic->corner_radius = id == KNOB ? 1000 : 4;
    if (id != CHECKMARK && id != DROPDOWN_ARROW)
        return;
    graphic->label = (hs_label){
        id == CHECKMARK ? "✓" : "▾", 16, {50, 50, 50, graphic->color.a}, HS_MIDDLE_CENTER, false, true, false};
    graphic->color.a = 0;
    graphic->offers_size = false;
}

static hs_status take_image(hs_conversion *c, const hs_unity_object *object, hs_graphic *graphic) {
    const hs_value *reference = hs_u_field(object, U_m_Sprite);
    const char *guid = hs_u_text(hs_u_member(reference, "guid"));
    const int type = u_int(object, U_m_Type, SIMPLE);
    const float multiplier = glm_max(u_number(object, U_m_PixelsPerUnitMultiplier, 1), 0.01F);
    const bool sliced = type == SLICED || type == TILED, built_in = guid && strcmp(guid, BUILT_IN) == 0;
    hs_unity_sprite sprite;
    HS_TRY(hs_find_sprite(c->importer, built_in ? NULL : reference, &sprite));
    graphic->offers_size = true;
    if (!guid)
        return HS_OK;
    graphic->image.mode = sliced                                      ? HS_IMAGE_SLICE
                          : u_flag(object, U_m_PreserveAspect, false) ? HS_IMAGE_FIT
                                                                      : HS_IMAGE_STRETCH;
    graphic->image.pixel_size = c->node->pixels_per_unit / sprite.pixels_per_unit / (sliced ? multiplier : 1);
    graphic->size_is_guess = !sprite.path || (sliced && multiplier != 1);
    if (built_in)
        stand_in_for_built_in(graphic, hs_u_int64(hs_u_member(reference, "fileID"), 0));
    return built_in ? HS_OK : hs_take_picture(c, &sprite, &graphic->image);
}

static hs_status take_raw_image(hs_conversion *c, const hs_unity_object *object, hs_graphic *graphic) {
    const hs_value *reference = hs_u_field(object, U_m_Texture);
    hs_unity_sprite sprite;
    HS_TRY(hs_find_sprite(c->importer, reference, &sprite));
    return hs_u_member(reference, "guid") ? hs_take_picture(c, &sprite, &graphic->image) : HS_OK;
}

static hs_status take_words(hs_conversion *c, hs_graphic *graphic, const char *text, bool is_rich, hs_color color) {
    graphic->label.text = hs_plain_text(c, text, is_rich ? '<' : 0);
    graphic->label.color =
        color.r | color.g | color.b | color.a ? color : (hs_color){0, 0, 1, 0}; // all zeros would mean "choose"
    graphic->color = (hs_color){0, 0, 0, 0};
    graphic->offers_size = true;
    return graphic->label.text ? HS_OK : HS_ERROR_MEMORY;
}

static hs_status take_text(hs_conversion *c, const hs_unity_object *object, hs_graphic *graphic) {
    const hs_value *font = hs_u_field(object, U_m_FontData);
    const uint64_t align = (uint64_t)hs_u_int64(hs_u_member(font, "m_Alignment"), 0);
    hs_label *label = &graphic->label;
    label->shrink = hs_u_int64(hs_u_member(font, "m_BestFit"), 0) != 0;
    label->font_size = glm_max(hs_u_float(hs_u_member(font, label->shrink ? "m_MaxSize" : "m_FontSize"), 14), 1);
    label->bold = hs_u_int64(hs_u_member(font, "m_FontStyle"), 0) & 1;
    label->align = align <= HS_LOWER_RIGHT ? (hs_align)align : HS_UPPER_LEFT;
    label->wrap = hs_u_int64(hs_u_member(font, "m_HorizontalOverflow"), 0) == 0;
    return take_words(c, graphic, hs_u_text(hs_u_field(object, U_m_Text)),
                      hs_u_int64(hs_u_member(font, "m_RichText"), 1) != 0, graphic->color);
}

// Bits: 1, 2 and 4 for left, centre and right, and 256, 512 and 1024 for top, middle and bottom.
static hs_align text_mesh_alignment(const hs_unity_object *object) {
    enum { SPLIT_IN_TWO = 65535, OLDEST_FORM = 16 };
    int bits = u_int(object, U_m_textAlignment, SPLIT_IN_TWO);
    if (bits == SPLIT_IN_TWO)
        bits = u_int(object, U_m_HorizontalAlignment, 1) | u_int(object, U_m_VerticalAlignment, 256);
    else if (bits >= 0 && bits < OLDEST_FORM)
        bits = 1 << bits % 4 | 256 << bits / 4;
    const int column = bits & (2 | 32) ? 1 : bits & 4 ? 2 : 0, row = bits & 256 ? 0 : bits & 1024 ? 2 : 1;
    return (hs_align)(row * 3 + column);
}

static hs_status take_text_mesh(hs_conversion *c, const hs_unity_object *object, hs_graphic *graphic, bool in_3d) {
    hs_label *label = &graphic->label;
    label->font_size = glm_max(u_number(object, U_m_fontSize, 36) * (in_3d ? 0.1F : 1), 1e-6F);
    label->bold = u_int(object, U_m_fontStyle, 0) & 1;
    label->align = text_mesh_alignment(object);
    label->wrap = u_has(object, U_m_TextWrappingMode) ? u_int(object, U_m_TextWrappingMode, 1) % 3 != 0
                                                      : u_flag(object, U_m_enableWordWrapping, true);
    HS_TRY(take_words(c, graphic, hs_u_text(hs_u_field(object, U_m_text)), u_flag(object, U_m_isRichText, true),
                      hs_u_color(hs_u_field(object, U_m_fontColor))));
    if (!in_3d)
        return HS_OK;
    // It is a mesh, which no graphic raycaster hits. A canvas of its own lets it be drawn.
    graphic->raycast_target = false;
    if (c->node->in_canvas)
        return HS_OK;
    EDIT(hs_canvas, canvas, c, HS_CANVAS);
    canvas->mode = HS_CANVAS_WORLD;
    return HS_OK;
}

static hs_status take_graphic(hs_conversion *c, const hs_unity_object *object, const hs_script_facts *script) {
    const hs_script_kind kind = script->kind;
    const bool draws_nothing = kind == U_OTHER_GRAPHIC && !script->is_subclass; // uGUI's RaycastReceiver
    const hs_graphic *other = draft_part(&c->draft, HS_GRAPHIC);
    if (other && other->enabled)
        return HS_OK;
    EDIT(hs_graphic, graphic, c, HS_GRAPHIC);
    *graphic = hs_graphic_defaults();
    hs_copy_plain(c, HS_GRAPHIC, graphic);
    if (kind == U_TEXT) // until the label takes it over
        graphic->color = hs_u_color(hs_u_field(object, U_m_Color));
    graphic->color.a = draws_nothing ? 0 : graphic->color.a;
    // What a custom material or an unknown kind of graphic draws is not known.
    graphic->image.is_missing = (kind == U_OTHER_GRAPHIC && !draws_nothing) ||
                                (kind <= U_RAW_IMAGE && hs_u_member(hs_u_field(object, U_m_Material), "guid"));
    if (kind == U_IMAGE || kind == U_RAW_IMAGE)
        return (kind == U_IMAGE ? take_image : take_raw_image)(c, object, graphic);
    if (kind == U_TEXT)
        return take_text(c, object, graphic);
    return kind == U_OTHER_GRAPHIC ? HS_OK : take_text_mesh(c, object, graphic, kind == U_TEXT_MESH_3D);
}

static hs_status take_sprite_renderer(hs_conversion *c, const hs_unity_object *object) {
    hs_unity_sprite found;
    HS_TRY(hs_find_sprite(c->importer, hs_u_field(object, U_m_Sprite), &found));
    EDIT(hs_sprite, sprite, c, HS_SPRITE);
    hs_copy_plain(c, HS_SPRITE, sprite);
    sprite->sorting_layer = hs_sorting_layer_of(c, object);
    if (!found.path)
        return HS_OK;
    sprite->color = hs_u_color(hs_u_field(object, U_m_Color));
    sprite->pivot = found.pivot;
    sprite->image.pixel_size = 1 / found.pixels_per_unit;
    return hs_take_picture(c, &found, &sprite->image);
}

// With no graphic it has no shape to draw through, but it still cuts off hits.
static hs_status take_mask(hs_conversion *c) {
    EDIT(hs_mask, mask, c, HS_MASK);
    hs_copy_plain(c, HS_MASK, mask);
    mask->hits_only = !c->node->has_ugui_graphic;
    return HS_OK;
}

static hs_status take_sorting_group(hs_conversion *c, const hs_unity_object *object) {
    EDIT(hs_sorting_group, group, c, HS_SORTING_GROUP);
    hs_copy_plain(c, HS_SORTING_GROUP, group);
    group->sorting_layer = hs_sorting_layer_of(c, object);
    return HS_OK;
}

hs_status hs_convert_graphic(hs_conversion *c, const hs_unity_object *object, const hs_script_facts *script) {
    if (object->class == U_SPRITE_RENDERER)
        return take_sprite_renderer(c, object);
    if (object->class == U_SORTING_GROUP)
        return take_sorting_group(c, object);
    if (script->kind == U_MASK)
        return take_mask(c);
    if (script->kind == U_RECT_MASK)
        return hs_take_plain(c, HS_RECT_MASK);
    return script->kind >= U_IMAGE && script->kind <= U_OTHER_GRAPHIC ? take_graphic(c, object, script) : HS_OK;
}
