// The sizes that a node asks for: from its group, its text or image, and its layout element.
#include "layout/cells.h"

#include <limits.h>

// Without a font, a character is taken to be half as wide as it is high.
static hs_vec2 estimate_text(const hs_label *label, float width) {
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
            return (hs_vec2){widest, lines * label->font_size * 1.15F};
    }
}

static hs_vec2 measure_text(const hs_assets *assets, const hs_label *label, float width) {
    const hs_vec2 size =
        assets->measure_text ? assets->measure_text(assets->user, label, width) : estimate_text(label, width);
    return (hs_vec2){glm_max(make_sane(size.x), 0), glm_max(make_sane(size.y), 0)};
}

static float text_size(const hs_layout *layout, hs_cell *cell, const hs_label *label, int axis) {
    if (axis == 0) {
        if (cell->text_width < 0)
            cell->text_width = measure_text(&layout->scene->assets, label, -1).x;
        return cell->text_width;
    }
    const float width = label->wrap ? glm_max(hs_cell_size(layout, cell, 0), 0) : -1;
    if (cell->wrapped_height < 0 || cell->wrapped_width != width) {
        cell->wrapped_width = width;
        cell->wrapped_height = measure_text(&layout->scene->assets, label, width).y;
    }
    return cell->wrapped_height;
}

static hs_offer graphic_offer(const hs_layout *layout, hs_cell *cell, const hs_graphic *graphic, int axis) {
    if (graphic->label.text)
        return (hs_offer){0, text_size(layout, cell, &graphic->label, axis), -1, true};
    const hs_picture *picture = &graphic->image;
    const hs_area region = hs_scene_image_region(layout->scene, cell->slot, picture);
    const bool sliced = picture->mode == HS_IMAGE_SLICE;
    const float pixels = sliced ? padding_total(picture->border, axis) : axis == 0 ? region.width : region.height;
    return (hs_offer){0, make_sane(pixels * picture->pixel_size), -1,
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
    consider_offer(bids, cell->group[axis], 0);
    if (graphic && graphic->offers_size)
        consider_offer(bids, graphic_offer(layout, cell, graphic, axis), 0);
    if (element)
        consider_offer(bids,
                       (hs_offer){v2_at(element->min, axis), v2_at(element->preferred, axis),
                                  v2_at(element->flexible, axis), false},
                       element->priority);
    return (hs_offer){bids[0].value, glm_max(bids[0].value, bids[1].value), bids[2].value,
                      bids[0].guessed || bids[1].guessed};
}
