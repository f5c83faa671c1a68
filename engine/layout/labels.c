#include "layout/labels.h"

#include "layout/cells.h"
#include "layout/stages.h"
#include "text/plain.h"

// Legacy Text is rasterised for the screen, or at the density that a world canvas's scaler asks for.
static float pixels_per_unit(const hs_layout *layout, uint32_t slot) {
    const hs_canvas_info *root = layout_root_canvas(layout, slot);
    if (!root->slot)
        return 1;
    if (root->mode != HS_CANVAS_WORLD)
        return root->factor;
    const hs_scaler *scaler = scene_enabled(layout->scene, root->slot, HS_SCALER);
    return scaler && scaler->text_density > 0 ? scaler->text_density : 1;
}

bool hs_label_job(const hs_layout *layout, uint32_t slot, hs_text_job *out) {
    const hs_graphic *graphic = scene_part(layout->scene, slot, HS_GRAPHIC);
    const hs_font *font = scene_enabled(layout->scene, slot, HS_FONT);
    if (!graphic || !graphic->label.text || !font)
        return false;
    *out = (hs_text_job){.scene = layout->scene,
                         .origin = hs_graph_source(&layout->scene->graph, slot).file,
                         .font = font,
                         .label = graphic->label,
                         .pixels_per_unit = pixels_per_unit(layout, slot)};
    if (font->markup && hs_markup_spells(font->markup, font->rich ? '<' : 0, graphic->label.text))
        out->label.text = font->markup;
    return true;
}

// With no font at all, a character is taken to be half as wide as it is high.
static hs_vec2 estimate_text(const hs_label *label, float width) {
    const float LINE_HEIGHT = 1.15F;
    float lines = 0, widest = 0, line = 0;
    for (const char *at = label->text;; at++) {
        if (*at && *at != '\n') {
            line += (*at & 0xc0) != 0x80 ? label->font_size / 2 : 0;
            continue;
        }
        lines += width > 0 && line > width ? ceilf(line / width) : 1;
        widest = glm_max(widest, line);
        line = 0;
        if (!*at)
            return (hs_vec2){widest, lines * label->font_size * LINE_HEIGHT};
    }
}

// A label that names no font is measured by the caller. A negative width does not wrap it.
static hs_vec2 measure_in_any_font(const hs_assets *assets, const hs_label *label, float width) {
    const hs_vec2 size =
        assets->measure_text ? assets->measure_text(assets->user, label, width) : estimate_text(label, width);
    return (hs_vec2){glm_max(make_sane(size.x), 0), glm_max(make_sane(size.y), 0)};
}

static hs_box box_in_any_font(const hs_scene *scene, const hs_label *label, hs_box box) {
    const hs_vec2 room = {box.right - box.left, box.top - box.bottom};
    hs_vec2 size = measure_in_any_font(&scene->assets, label, label->wrap ? room.x : -1);
    if (label->wrap || label->shrink)
        size.x = glm_min(size.x, room.x);
    if (label->shrink)
        size.y = glm_min(size.y, room.y);
    const float left = box.left + (room.x - size.x) * alignment(label->align, 0),
                top = box.top - (room.y - size.y) * alignment(label->align, 1);
    return (hs_box){left, top - size.y, left + size.x, top};
}

hs_status hs_label_box(const hs_layout *layout, uint32_t slot, hs_box *out) {
    const hs_graphic *graphic = scene_part(layout->scene, slot, HS_GRAPHIC);
    const char *text = graphic ? graphic->label.text : NULL;
    if (!text || !text[strspn(text, " \t\r\n")] || !scene_state(layout->scene, slot)->has_box)
        return HS_ERROR_NOT_FOUND;
    const hs_box box = box_ordered(scene_state(layout->scene, slot)->box);
    hs_text_job job;
    if (!hs_label_job(layout, slot, &job)) {
        *out = box_in_any_font(layout->scene, &graphic->label, box);
        return HS_OK;
    }
    hs_typesetter typesetter = {.allocator = *scene_allocator(layout->scene)};
    hs_status status = hs_text_place(&typesetter, &job, box);
    if (status == HS_OK && !hs_text_bounds(&typesetter, out))
        status = HS_ERROR_NOT_FOUND;
    hs_typesetter_free(&typesetter);
    return status;
}

void hs_forget_changed_labels(hs_layout *layout) {
    HS_EACH (const uint32_t, slot, &layout->scene->touched)
        if (scene_state(layout->scene, *slot)->touched & (HS_BIT(HS_GRAPHIC) | HS_BIT(HS_FONT) | HS_RELISTED))
            layout_node(layout, *slot)->wording = ++layout->measurer->last_wording;
}

static hs_status typeset(hs_measurer *measurer, const hs_text_job *job, int axis, float width, hs_text_size *out) {
    return axis == 0 ? hs_text_preferred_width(&measurer->typesetter, job, out)
                     : hs_text_preferred_height(&measurer->typesetter, job, width, out);
}

static uint64_t bits_of(float number) {
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

// A scroll view lays its content out afresh whenever anything changes, and that may be pages of text.
static hs_status recall_or_typeset(const hs_layout *layout, uint32_t slot, const hs_text_job *job, int axis,
                                   float width, hs_text_size *out) {
    hs_measurer *measurer = layout->measurer;
    HS_TRY(HS_RESIZE(scene_allocator(layout->scene), &measurer->sizes, HS_REMEMBERED_SIZES));
    const uint64_t label = ((uint64_t)layout_node(layout, slot)->wording << 32 | slot) * 2 + (uint64_t)axis;
    const uint64_t density = job_is_legacy(job) ? bits_of(job->pixels_per_unit) : 0;
    const uint64_t key = hs_hash_combine(label, density << 32 | bits_of(width)) | (uint64_t)1 << 63;
    hs_remembered_size *known = &measurer->sizes.items[key % HS_REMEMBERED_SIZES];
    if (known->key != key) {
        HS_TRY(typeset(measurer, job, axis, width, out));
        *known = (hs_remembered_size){.key = key, .size = *out};
    }
    *out = known->size;
    return HS_OK;
}

// `text` is measured in place of the label's own, unless it is null.
static hs_text_size measure(const hs_layout *layout, uint32_t slot, const char *text, int axis, float width) {
    hs_text_job job;
    if (!hs_label_job(layout, slot, &job)) {
        hs_label label = ((const hs_graphic *)scene_part(layout->scene, slot, HS_GRAPHIC))->label;
        label.text = text ? text : label.text;
        const float room = axis == 1 && label.wrap ? glm_max(width, 0) : -1;
        return (hs_text_size){v2_at(measure_in_any_font(&layout->scene->assets, &label, room), axis), true};
    }
    if (text)
        job.label.text = text;
    hs_text_size size = {0};
    const hs_status status = text ? typeset(layout->measurer, &job, axis, width, &size)
                                  : recall_or_typeset(layout, slot, &job, axis, width, &size);
    layout->measurer->ran_out_of_memory |= status != HS_OK;
    return size;
}

// Layout sweeps several times, so each size is kept in the cell.
static hs_offer offer_of(const hs_layout *layout, hs_cell *cell, uint32_t slot, const char *text, int axis,
                         float width) {
    hs_kept_measure *kept = &cell->text[axis];
    if (!kept->is_known || (axis == 1 && kept->width != width)) {
        const hs_text_size size = measure(layout, slot, text, axis, width);
        *kept = (hs_kept_measure){.is_known = true, .is_guess = size.is_guess, .width = width, .length = size.length};
    }
    const hs_graphic *graphic = scene_part(layout->scene, slot, HS_GRAPHIC);
    const bool wraps_to_a_guess = axis == 1 && graphic->label.wrap && hs_cell_width_is_guess(layout, cell);
    return (hs_offer){.preferred = kept->length, .flexible = -1, .guessed = kept->is_guess || wraps_to_a_guess};
}

hs_offer hs_label_offer(const hs_layout *layout, hs_cell *cell, int axis) {
    return offer_of(layout, cell, cell->slot, NULL, axis, axis == 1 ? hs_cell_size(layout, cell, 0) : 0);
}

// The width that a node under the field will have, once the field has this one.
static float width_under(const hs_scene *scene, uint32_t slot, uint32_t field, float field_width) {
    const hs_rect *rect = slot && slot != field ? scene_enabled(scene, slot, HS_RECT) : NULL;
    if (!rect)
        return field_width;
    return width_under(scene, scene_parent(scene, slot), field, field_width) *
               (rect->anchor_max.x - rect->anchor_min.x) +
           rect->size_delta.x;
}

static float field_insets(const hs_scene *scene, uint32_t slot, const hs_input_field *field, int axis) {
    const uint32_t viewport = scene_slot(scene, field->viewport);
    const hs_rect *rect = viewport ? scene_enabled(scene, viewport, HS_RECT) : NULL;
    const hs_stack *stack = scene_part(scene, slot, HS_STACK);
    const hs_grid *grid = scene_part(scene, slot, HS_GRID);
    if (!rect)
        return 0;
    float insets = -v2_at(rect->size_delta, axis);
    if (stack || grid)
        insets += padding_total(stack ? stack->padding : grid->padding, axis);
    return insets;
}

hs_offer hs_input_field_offer(const hs_layout *layout, hs_cell *cell, const hs_input_field *field, int axis) {
    const hs_scene *scene = layout->scene;
    const uint32_t label = scene_slot(scene, field->label);
    const hs_graphic *graphic = label ? scene_part(scene, label, HS_GRAPHIC) : NULL;
    hs_offer offer = {.flexible = -1};
    if (graphic && graphic->label.text) {
        const float width = axis == 1 ? width_under(scene, label, cell->slot, hs_cell_size(layout, cell, 0)) : 0;
        cell->text[axis].is_known &= !scene_part(scene, cell->slot, HS_FONT); // which would be of its own label
        offer = offer_of(layout, cell, label, field->text, axis, width);
        offer.preferred = make_sane(offer.preferred + field_insets(scene, cell->slot, field, axis));
    }
    offer.min = axis == 0 ? field->min_width : 0;
    return offer;
}

uint32_t hs_field_of_label(const hs_scene *scene, uint32_t slot) {
    enum { DEEPEST_LABEL = 4 };
    uint32_t above = scene_part(scene, slot, HS_GRAPHIC) ? scene_parent(scene, slot) : 0;
    for (int level = 0; above && level < DEEPEST_LABEL; level++, above = scene_parent(scene, above)) {
        const hs_input_field *field = scene_part(scene, above, HS_INPUT_FIELD);
        if (field && scene_slot(scene, field->label) == slot)
            return above;
    }
    return 0;
}
