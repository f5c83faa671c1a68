#include "audit/regions.h"

// What covers this share of the screen counts as filling it.
static const float FULL_SCREEN = 0.9F;

bool hs_fills_screen(const hs_scene *scene, hs_box region) {
    return share_within(screen_box_of(scene), region) >= FULL_SCREEN;
}

bool hs_is_visible(const hs_picker *picker, uint32_t slot) {
    return hs_node_opacity(picker_painter(picker), slot) >= HS_FAINTEST_VISIBLE;
}

bool hs_is_bare_label(const hs_scene *scene, uint32_t slot) {
    const hs_graphic *graphic = scene_part(scene, slot, HS_GRAPHIC);
    return graphic && graphic->label.text && graphic->color.a == 0;
}

bool hs_ink_box(const hs_layout *layout, uint32_t slot, hs_box *out) {
    const hs_scene *scene = layout->scene;
    *out = box_ordered(scene_state(scene, slot)->box);
    if (!hs_is_bare_label(scene, slot))
        return true;
    const hs_label *label = &((const hs_graphic *)scene_part(scene, slot, HS_GRAPHIC))->label;
    if (!label->text[0] || !scene->assets.measure_text)
        return label->text[0] != '\0';
    const hs_vec2 room = {out->right - out->left, out->top - out->bottom};
    const hs_vec2 words = scene->assets.measure_text(scene->assets.user, label, label->wrap ? room.x : -1);
    const hs_vec2 spare = {glm_max(room.x - words.x, 0), glm_max(room.y - words.y, 0)};
    const int column = (int)label->align % 3, row = (int)label->align / 3;
    const float left = spare.x * (float)column / 2, top = spare.y * (float)row / 2;
    *out = box_shrink(*out, (hs_box){left, spare.y - top, spare.x - left, top});
    return true;
}
