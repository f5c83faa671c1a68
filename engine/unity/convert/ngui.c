// NGUI: roots, panels, widgets, their anchors, and its camera.
#include "text/plain.h"
#include "unity/convert/looks.h"
#include "unity/convert/text.h"
#include "unity/importer.h"

#include "layout/anchors.h"

static hs_status take_anchors(hs_conversion *c, const hs_unity_object *object) {
    static const hs_anchor_update updates[] = {HS_ON_ENABLE, HS_ON_UPDATE, HS_ON_START};
    hs_anchors anchors = hs_anchors_defaults();
    anchors.enabled = is_enabled(object);
    anchors.update = updates[u_choice(object, U_updateAnchors, 3, 1)];
    for (int side = 0; side < HS_SIDE_COUNT; side++) {
        const hs_value *written = hs_u_field(object, (hs_unity_key)(U_leftAnchor + side));
        const hs_node target =
            hs_handle_of(c->importer, hs_referred_node(c->importer, object, hs_u_member(written, "target")));
        if (hs_node_is_null(target))
            continue;
        anchors.target = hs_node_is_null(anchors.target) ? target : anchors.target;
        anchors.edges[side] = (hs_edge){true, hs_node_equal(target, anchors.target) ? (hs_node){0, 0} : target,
                                        hs_u_float(hs_u_member(written, "relative"), anchors.edges[side].relative),
                                        (int)hs_u_float(hs_u_member(written, "absolute"), 0)};
    }
    if (hs_node_is_null(anchors.target))
        return HS_OK;
    EDIT(hs_anchors, kept, c, HS_ANCHORS);
    *kept = anchors;
    return HS_OK;
}

static hs_status take_label(hs_conversion *c, const hs_unity_object *object, hs_graphic *graphic) {
    const char *text = hs_u_text(hs_u_field(object, U_mText));
    enum { SHRINK_CONTENT = 0, RESIZE_FREELY = 2, JUSTIFIED = 4 };
    const int pivot = u_choice(object, U_mPivot, 9, 4), alignment = u_choice(object, U_mAlignment, JUSTIFIED + 1, 0);
    const int column = alignment == 0 ? pivot % 3 : (alignment - 1) % 3,
              overflow = u_int(object, U_mOverflow, SHRINK_CONTENT);
    graphic->label =
        (hs_label){hs_copy_plain_text(c->draft.arena, text ? text : "", u_flag(object, U_mEncoding, true) ? '[' : 0),
                   glm_max(u_number(object, U_mFontSize, 16), 1) * 0.87F, // NGUI's size is the line's height
                   graphic->color,
                   (hs_align)(pivot / 3 * 3 + column),
                   overflow != RESIZE_FREELY,
                   u_int(object, U_mFontStyle, 0) & 1,
                   true};
    graphic->color = (hs_color){0, 0, 0, 0};
    return graphic->label.text ? HS_OK : HS_ERROR_MEMORY;
}

// A bitmap font is stood in for.
static hs_status take_lettering(hs_conversion *c, const hs_unity_object *object, hs_graphic *graphic) {
    enum { NO_EFFECT, SHADOW };
    const hs_value *reference = hs_u_field(object, U_mTrueTypeFont);
    if (hs_u_member(reference, "guid")) {
        const char *path;
        EDIT(hs_font, font, c, HS_FONT);
        font->rich = false;
        font->min_size = 1;
        graphic->label.font_size = glm_max(u_number(object, U_mFontSize, 16), 1);
        HS_TRY(hs_take_font_file(c, reference, font, &path));
    }
    const int style = u_int(object, U_mEffectStyle, NO_EFFECT);
    if (style == NO_EFFECT)
        return HS_OK;
    EDIT(hs_effects, effects, c, HS_EFFECTS);
    const hs_vec2 distance = hs_u_vec2(hs_u_field(object, U_mEffectDistance), (hs_vec2){1, 1});
    *(style == SHADOW ? &effects->shadow : &effects->outline) = hs_u_color(hs_u_field(object, U_mEffectColor));
    effects->shadow_offset = effects->outline_offset = (hs_vec2){distance.x, -distance.y};
    return HS_OK;
}

static void take_sprite_type(const hs_unity_object *object, hs_picture *picture) {
    enum { SIMPLE, SLICED, TILED, FILLED, ADVANCED };
    enum { FLIPPED_ACROSS = 1, FLIPPED_UP = 2, RADIAL_360 = 4, TOP = 2 };
    const int type = u_int(object, U_mType, SIMPLE), flip = u_int(object, U_mFlip, 0);
    picture->flip[HS_HORIZONTAL] = flip & FLIPPED_ACROSS;
    picture->flip[HS_VERTICAL] = flip & FLIPPED_UP;
    if (type == SLICED || type == ADVANCED || type == TILED)
        picture->mode = type == TILED ? HS_IMAGE_TILE : HS_IMAGE_SLICE;
    if (type != FILLED)
        return;
    static const hs_fill_method methods[] = {HS_FILL_ACROSS, HS_FILL_UP, HS_FILL_QUARTER, HS_FILL_HALF, HS_FILL_CIRCLE};
    const hs_fill_method method = methods[u_choice(object, U_mFillDirection, HS_COUNT(methods), RADIAL_360)];
    const bool inverted = u_flag(object, U_mInvert, false);
    picture->fill = (hs_fill){
        .method = method, .amount = glm_clamp_zo(u_number(object, U_mFillAmount, 1)), .anticlockwise = !inverted};
    if (method == HS_FILL_ACROSS || method == HS_FILL_UP)
        picture->fill.origin = inverted;
    if (method == HS_FILL_CIRCLE)
        picture->fill.origin = TOP;
}

static hs_status take_looks(hs_conversion *c, const hs_unity_object *object) {
    if (!u_has(object, U_mText) && !u_has(object, U_mSpriteName) && !u_has(object, U_mType))
        return HS_OK;
    EDIT(hs_graphic, graphic, c, HS_GRAPHIC);
    graphic->enabled = is_enabled(object);
    graphic->raycast_target = false;
    graphic->color = hs_u_color(hs_u_field(object, U_mColor));
    graphic->color.a = 255; // its alpha is the widget's, which its children inherit
    if (u_has(object, U_mText)) {
        HS_TRY(take_label(c, object, graphic));
        return take_lettering(c, object, graphic);
    }
    hs_unity_sprite sprite;
    HS_TRY(hs_find_sprite(c->importer, hs_u_field(object, u_has(object, U_mSprite) ? U_mSprite : U_mTexture), &sprite));
    if (u_has(object, U_mSpriteName))
        HS_TRY(hs_find_ngui_sprite(c->importer, object, &sprite));
    take_sprite_type(object, &graphic->image);
    graphic->corner_radius = !sprite.path && graphic->image.mode == HS_IMAGE_SLICE ? 4 : 0;
    return hs_take_picture(c, &sprite, &graphic->image);
}

static hs_status take_widget(hs_conversion *c, const hs_unity_object *object) {
    EDIT(hs_widget, widget, c, HS_WIDGET);
    const int pivot = u_choice(object, U_mPivot, 9, 4), row = pivot / 3,
              aspect = u_choice(object, U_keepAspectRatio, 3, 0);
    hs_copy_plain(c, HS_WIDGET, widget);
    widget->pivot = (hs_vec2){(float)(pivot % 3) / 2, 1 - (float)row / 2};
    widget->alpha = hs_u_float(hs_u_member(hs_u_field(object, U_mColor), "a"), 1);
    widget->resize_collider &= c->node->has_collider;
    if (aspect != 0)
        widget->aspect = (hs_widget_aspect){true, aspect == 1 ? HS_BASED_ON_WIDTH : HS_BASED_ON_HEIGHT,
                                            glm_max(u_number(object, U_aspectRatio, 1), 1e-3F)};
    HS_TRY(take_anchors(c, object));
    return take_looks(c, object);
}

static hs_status take_panel(hs_conversion *c, const hs_unity_object *object) {
    enum { NO_CLIPPING = 0, CONSTRAIN_ONLY = 4 };
    EDIT(hs_panel, panel, c, HS_PANEL);
    const int clipping = u_int(object, U_mClipping, NO_CLIPPING);
    const hs_box range = hs_u_box(hs_u_field(object, U_mClipRange));
    hs_copy_plain(c, HS_PANEL, panel);
    panel->clip = clipping != NO_CLIPPING;
    panel->cuts = clipping != CONSTRAIN_ONLY;
    panel->center = (hs_vec2){range.left, range.bottom};
    panel->size = u_has(object, U_mClipRange) ? (hs_vec2){range.right, range.top} : panel->size;
    return take_anchors(c, object);
}

static hs_ngui_scaling constrained_scaling(bool by_width, bool by_height) {
    if (by_width)
        return by_height ? HS_NGUI_FIT_BOTH : HS_NGUI_FIT_WIDTH;
    return by_height ? HS_NGUI_FIT_HEIGHT : HS_NGUI_FILL;
}

static hs_status take_root(hs_conversion *c, const hs_unity_object *object) {
    EDIT(hs_ngui_root, root, c, HS_NGUI_ROOT);
    const bool by_width = u_flag(object, U_fitWidth, false), by_height = u_flag(object, U_fitHeight, true);
    hs_copy_plain(c, HS_NGUI_ROOT, root);
    // The third style is constrained on phones and in the editor, which is where it is designed.
    if (u_int(object, U_scalingStyle, 0) != 0)
        root->scaling = constrained_scaling(by_width, by_height);
    root->manual_size = (hs_vec2){glm_max(root->manual_size.x, 1), glm_max(root->manual_size.y, 1)};
    const bool by_density = root->scaling == HS_NGUI_FLEXIBLE && u_flag(object, U_adjustByDPI, false);
    return by_density ? hs_doubt(c, "its scale rests on the screen's density", NULL) : HS_OK;
}

static hs_status take_camera(hs_conversion *c) {
    EDIT(hs_ngui_raycaster, raycaster, c, HS_NGUI_RAYCASTER);
    hs_copy_plain(c, HS_NGUI_RAYCASTER, raycaster);
    raycaster->range = glm_max(raycaster->range, 0);
    return HS_OK;
}

// The old UIAnchor pins a node to one of nine points of the screen or a container: a widget with no size does the same.
static hs_status take_old_anchor(hs_conversion *c, const hs_unity_object *object) {
    static const hs_vec2 sides[] = {{0, 0},    {0, 0.5F}, {0, 1},    {0.5F, 1},   {1, 1},
                                    {1, 0.5F}, {1, 0},    {0.5F, 0}, {0.5F, 0.5F}};
    const hs_unity_node *nodes = c->importer->nodes.items,
                        *target = hs_referred_node(c->importer, object, hs_u_field(object, U_container));
    const bool has_container = target != NULL;
    for (const hs_unity_node *above = &nodes[c->node->parent]; !has_container && above->in_ngui && !(target == nodes);
         above = &nodes[above->parent])
        target = above;
    if (!target || !target->slot || c->node->has_ngui_rect || c->draft.present & HS_BIT(HS_RECT) ||
        (has_container && !target->has_ngui_rect))
        return hs_doubt(c, "an old NGUI script places it", "UIAnchor");
    const hs_vec2 side = sides[u_choice(object, U_side, 9, 8)],
                  shift = hs_u_vec2(hs_u_field(object, U_relativeOffset), (hs_vec2){0, 0});
    const hs_vec2 pixels = hs_u_vec2(hs_u_field(object, U_pixelOffset), (hs_vec2){0, 0});
    EDIT(hs_widget, widget, c, HS_WIDGET);
    EDIT(hs_anchors, anchors, c, HS_ANCHORS);
    widget->size = widget->min_size = (hs_vec2){0, 0};
    anchors->target = hs_handle_of(c->importer, target);
    for (hs_side edge = HS_LEFT; edge < HS_SIDE_COUNT; edge++)
        anchors->edges[edge] = (hs_edge){true,
                                         {0, 0},
                                         v2_at(side, side_axis(edge)) + v2_at(shift, side_axis(edge)),
                                         (int)roundf(v2_at(pixels, side_axis(edge)))};
    return HS_OK;
}

hs_status hs_convert_ngui(hs_conversion *c, const hs_unity_object *object, const hs_script_facts *script) {
    const bool has_box = c->draft.present & HS_BOX_COMPONENTS;
    switch (script->kind) {
    case U_NGUI_WIDGET:
        return has_box ? HS_OK : take_widget(c, object);
    case U_NGUI_PANEL:
        return has_box ? HS_OK : take_panel(c, object);
    case U_NGUI_ROOT:
        return take_root(c, object);
    case U_NGUI_CAMERA:
        return take_camera(c);
    case U_NGUI_ANCHOR:
        return is_enabled(object) ? take_old_anchor(c, object) : HS_OK;
    case U_NGUI_STRETCH:
        return is_enabled(object) ? hs_doubt(c, "an old NGUI script places it", "UIStretch") : HS_OK;
    default:
        return HS_OK;
    }
}

static bool sees_layer(const hs_importer *importer, const hs_unity_node *camera, int layer) {
    for (uint32_t at = camera->first_component; at; at = next_component(importer, at))
        if (importer_object(importer, at - 1)->class == U_CAMERA)
            return hs_u_layers(hs_u_field(importer_object(importer, at - 1), U_m_CullingMask)) >> layer & 1;
    return false;
}

// NGUI looks for the camera that sees the layer: its own event cameras first, and of those one under the root.
static const hs_unity_node *find_camera(const hs_conversion *c) {
    const hs_importer *importer = c->importer;
    const hs_unity_node *best = NULL;
    int best_score = 0;
    HS_EACH (const uint32_t, index, &importer->cameras) {
        const hs_unity_node *camera = &importer->nodes.items[*index];
        const int score =
            sees_layer(importer, camera, c->draft.def.layer)
                ? 1 + 2 * camera->has_ngui_camera + graph_is_within(importer->graph, camera->slot, c->node->slot)
                : 0;
        best = score > best_score ? camera : best;
        best_score = score > best_score ? score : best_score;
    }
    return best;
}

hs_status hs_add_ngui_canvas(hs_conversion *c) {
    if (c->node->has_canvas)
        return HS_OK;
    const bool has_root = c->draft.present & HS_BIT(HS_NGUI_ROOT);
    EDIT(hs_ngui_root, root, c, HS_NGUI_ROOT);
    EDIT(hs_canvas, canvas, c, HS_CANVAS);
    root->enabled &= has_root;
    canvas->mode = HS_CANVAS_WORLD;
    canvas->camera = hs_handle_of(c->importer, find_camera(c));
    return HS_OK;
}
