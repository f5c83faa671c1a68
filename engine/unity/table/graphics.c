// Images, text, masks and sprite renderers.
#include "unity/table/rows.h"

static const char *const sides[] = {"Left", "Bottom", "Right", "Top", NULL};
static const char *const image_types[] = {"Simple", "Sliced", "Tiled", "Filled", NULL};
static const char *const font_styles[] = {"Normal", "Bold", "Italic", "Bold And Italic", NULL};
static const char *const horizontal_overflows[] = {"Wrap", "Overflow", NULL};

// clang-format off
#define RAYCAST_ROWS \
    {COPY(m_RaycastTarget, "Raycast Target", SWITCH, raycast_target), .initial = 1}, \
    {COPY(m_RaycastPadding, "Raycast Padding", VECTOR, raycast_padding), .choices = sides}, \
    {COPY(m_Maskable, "Maskable", SWITCH, maskable), .initial = 1}
// clang-format on
#define FONT_DATA(member, label, kind) SAVED(m_FontData, "m_FontData." #member, label, kind)

#define ROW_TYPE hs_graphic
#define ROW_COMPONENT HS_GRAPHIC
static const hs_saved_row graphic_rows[] = {
    {ENABLED},
    {COPY(m_Color, "Color", COLOR, color)},
    RAYCAST_ROWS,
};
static const hs_saved_row image_rows[] = {
    {ENABLED},
    {DERIVE(m_Sprite, "Source Image", REFERENCE, image.file)},
    {COPY(m_Color, "Color", COLOR, color)},
    RAYCAST_ROWS,
    {DERIVE(m_Type, "Image Type", CHOICE, image.mode), .choices = image_types},
    {SHOW(m_PreserveAspect, "Preserve Aspect", SWITCH)},
    {SHOW(m_PixelsPerUnitMultiplier, "Pixels Per Unit Multiplier", NUMBER), .only_if_saved = true},
};
static const hs_saved_row raw_image_rows[] = {
    {ENABLED},
    {DERIVE(m_Texture, "Texture", REFERENCE, image.file)},
    {COPY(m_Color, "Color", COLOR, color)},
    RAYCAST_ROWS,
};
static const hs_saved_row text_rows[] = {
    {ENABLED},
    {DERIVE(m_Text, "Text", TEXT, label.text)},
    {FONT_DATA(m_Font, "Font", REFERENCE)},
    {FONT_DATA(m_FontStyle, "Font Style", CHOICE), .choices = font_styles},
    {FONT_DATA(m_FontSize, "Font Size", INT), OURS(HS_TIE_DERIVED, label.font_size), .initial = 14},
    {FONT_DATA(m_RichText, "Rich Text", SWITCH), .initial = 1},
    {FONT_DATA(m_Alignment, "Alignment", CHOICE), OURS(HS_TIE_DERIVED, label.align), .choices = hs_alignment_labels},
    {FONT_DATA(m_HorizontalOverflow, "Horizontal Overflow", CHOICE), .choices = horizontal_overflows},
    {FONT_DATA(m_BestFit, "Best Fit", SWITCH), OURS(HS_TIE_DERIVED, label.shrink)},
    {DERIVE(m_Color, "Color", COLOR, label.color)},
    RAYCAST_ROWS,
};
static const hs_saved_row text_mesh_rows[] = {
    {ENABLED},
    {DERIVE(m_text, "Text Input", TEXT, label.text)},
    {SHOW(m_fontAsset, "Font Asset", REFERENCE)},
    {DERIVE(m_fontSize, "Font Size", NUMBER, label.font_size), .initial = 36},
    {COPY(m_enableAutoSizing, "Auto Size", SWITCH, label.shrink)},
    {DERIVE(m_fontColor, "Vertex Color", COLOR, label.color)},
    {SHOW(m_isRichText, "Rich Text", SWITCH), .initial = 1},
    RAYCAST_ROWS,
};
#undef ROW_TYPE
#undef ROW_COMPONENT

#define ROW_TYPE hs_mask
#define ROW_COMPONENT HS_MASK
static const hs_saved_row mask_rows[] = {
    {ENABLED},
    {COPY(m_ShowMaskGraphic, "Show Mask Graphic", SWITCH, show_graphic), .initial = 1},
};
#undef ROW_TYPE
#undef ROW_COMPONENT

#define ROW_TYPE hs_rect_mask
#define ROW_COMPONENT HS_RECT_MASK
static const hs_saved_row rect_mask_rows[] = {
    {ENABLED},
    {COPY(m_Padding, "Padding", VECTOR, padding)},
};
#undef ROW_TYPE
#undef ROW_COMPONENT

#define ROW_TYPE hs_sprite
#define ROW_COMPONENT HS_SPRITE
static const hs_saved_row sprite_renderer_rows[] = {
    {ENABLED},
    {DERIVE(m_Sprite, "Sprite", REFERENCE, image.file)},
    {DERIVE(m_Color, "Color", COLOR, color)},
    {DERIVE(m_SortingLayerID, "Sorting Layer", SORTING_LAYER, sorting_layer)},
    {COPY(m_SortingOrder, "Order in Layer", INT, sorting_order)},
};
#undef ROW_TYPE
#undef ROW_COMPONENT

#define ROW_TYPE hs_sorting_group
#define ROW_COMPONENT HS_SORTING_GROUP
static const hs_saved_row sorting_group_rows[] = {
    {ENABLED},
    {DERIVE(m_SortingLayerID, "Sorting Layer", SORTING_LAYER, sorting_layer)},
    {COPY(m_SortingOrder, "Order in Layer", INT, sorting_order)},
};
#undef ROW_TYPE
#undef ROW_COMPONENT

const hs_unity_type hs_graphic_types[] = {
    {CLASS("Image", "Image", image_rows), SCRIPT(U_IMAGE, "fe87c0e1cc204ed48ad3b37840f39efc", -765806418)},
    {CLASS("RawImage", "Raw Image", raw_image_rows),
     SCRIPT(U_RAW_IMAGE, "1344c3c82d62a2a41a3576d8abb8e3ea", -98529514)},
    {CLASS("Text", "Text", text_rows), SCRIPT(U_TEXT, "5f7201a12d95ffc409449d95f23cf332", 708705254)},
    {CLASS("TextMeshProUGUI", "TextMeshPro - Text (UI)", text_mesh_rows),
     SCRIPT(U_TEXT_MESH_UI, "f4688fdb7df04437aeb418b961361dc5", 1453722849)},
    {CLASS("TextMeshPro", "TextMeshPro - Text", text_mesh_rows),
     SCRIPT(U_TEXT_MESH_3D, "9541d86e2fd84c1d9990edf0852d74ab", -806885394)},
    {CLASS("Graphic", "Graphic", graphic_rows), .kind = U_OTHER_GRAPHIC},
    {CLASS("RaycastReceiver", "Raycast Receiver", graphic_rows),
     SCRIPT(U_OTHER_GRAPHIC, "9353b7d498b954a06ae1228982925d0b", 0)},
    {CLASS("Mask", "Mask", mask_rows), SCRIPT(U_MASK, "31a19414c41e5ae4aae2af33fee712f6", -1200242548)},
    {CLASS("RectMask2D", "Rect Mask 2D", rect_mask_rows),
     SCRIPT(U_RECT_MASK, "3312d7739989d2b4e91e6319e9a96d76", -146154839)},
    {CLASS("SpriteRenderer", "Sprite Renderer", sprite_renderer_rows), .number = U_SPRITE_RENDERER},
    {CLASS("SortingGroup", "Sorting Group", sorting_group_rows), .number = U_SORTING_GROUP},
    {END_OF_TYPES},
};
