// The sizes that a node asks for: from its group, its text or image, and its layout element.
#include "layout/cells.h"
#include "layout/labels.h"

#include <limits.h>

enum { INPUT_FIELD_PRIORITY = 1 };

static hs_offer graphic_offer(const hs_layout *layout, hs_cell *cell, const hs_graphic *graphic, int axis) {
    if (graphic->label.text)
        return hs_label_offer(layout, cell, axis);
    const hs_picture *picture = &graphic->image;
    const hs_area region = hs_scene_image_region(layout->scene, cell->slot, picture);
    const bool sliced = picture->mode == HS_IMAGE_SLICE || picture->mode == HS_IMAGE_TILE;
    const float pixels = sliced ? padding_total(picture->border, axis) : axis == 0 ? region.width : region.height;
    const float density = picture->density > 0 ? picture->density : 1;
    return (hs_offer){0, make_sane(pixels * picture->pixel_size * density), -1,
                      graphic->size_is_guess || (picture->file && !sliced && region.width == 0)};
}

typedef struct bid {
    float value;
    int priority;
    bool guessed;
} bid;

static void consider(bid *best, float value, int priority, bool guessed) {
    if (value < 0 || priority < best->priority)
        return;
    // A guess that loses only by its size might have won.
    best->guessed = guessed || (priority == best->priority && best->guessed);
    best->value = priority > best->priority ? value : glm_max(value, best->value);
    best->priority = priority;
}

static void consider_offer(bid bids[3], hs_offer offer, int priority) {
    consider(&bids[0], offer.min, priority, offer.guessed && offer.min > 0);
    consider(&bids[1], offer.preferred, priority, offer.guessed);
    consider(&bids[2], offer.flexible, priority, false);
}

hs_offer hs_cell_asks(const hs_layout *layout, hs_cell *cell, int axis) {
    bid bids[3] = {{0, INT_MIN, false}, {0, INT_MIN, false}, {0, INT_MIN, false}};
    const hs_graphic *graphic = scene_enabled(layout->scene, cell->slot, HS_GRAPHIC);
    const hs_layout_element *element = scene_enabled(layout->scene, cell->slot, HS_LAYOUT_ELEMENT);
    const hs_input_field *field = scene_enabled(layout->scene, cell->slot, HS_INPUT_FIELD);
    consider_offer(bids, cell->group[axis], 0);
    if (graphic && graphic->offers_size)
        consider_offer(bids, graphic_offer(layout, cell, graphic, axis), 0);
    if (field)
        consider_offer(bids, hs_input_field_offer(layout, cell, field, axis), INPUT_FIELD_PRIORITY);
    if (element)
        consider_offer(bids,
                       (hs_offer){v2_at(element->min, axis), v2_at(element->preferred, axis),
                                  v2_at(element->flexible, axis), false},
                       element->priority);
    return (hs_offer){bids[0].value, glm_max(bids[0].value, bids[1].value), bids[2].value,
                      bids[0].guessed || bids[1].guessed};
}
