// How opaque a graphic's picture is at a point, for graphics that are hit only where they show.
#include "raycast/alpha.h"

#include <hitscope/slices.h>

enum { BYTES_TO_A_PIXEL = 4, ALPHA_BYTE = 3 };

// The part of the box that a picture fills while it keeps its shape.
static hs_box fit(hs_box box, hs_area region) {
    const float width = box.right - box.left, height = box.top - box.bottom;
    const float scale = glm_min(width / region.width, height / region.height);
    const float spare_x = (width - region.width * scale) / 2, spare_y = (height - region.height * scale) / 2;
    return box_shrink(box, (hs_box){spare_x, spare_y, spare_x, spare_y});
}

// From the bottom left corner of the region.
static hs_vec2 pixel_at(const hs_picture *picture, hs_area region, hs_box box, hs_vec2 at) {
    const hs_box border = picture->mode == HS_IMAGE_SLICE ? picture->border : (hs_box){0, 0, 0, 0};
    const hs_slices across = hs_slices_cut((hs_sliced_axis){.length = box.right - box.left,
                                                            .pixels = region.width,
                                                            .before = border.left,
                                                            .after = border.right,
                                                            .pixel_size = picture->pixel_size});
    const hs_slices upward = hs_slices_cut((hs_sliced_axis){.length = box.top - box.bottom,
                                                            .pixels = region.height,
                                                            .before = border.bottom,
                                                            .after = border.top,
                                                            .pixel_size = picture->pixel_size});
    return (hs_vec2){hs_slices_pixel_at(&across, at.x - box.left), hs_slices_pixel_at(&upward, at.y - box.bottom)};
}

float hs_picture_alpha_at(const hs_scene *scene, uint32_t slot, const hs_picture *picture, hs_vec2 at) {
    const hs_state *state = scene_state(scene, slot);
    const hs_image *image = state->image ? &scene->images.items[state->image].image : NULL;
    if (!image || !image->pixels)
        return 1;
    const hs_area region = hs_scene_image_region(scene, slot, picture);
    hs_box box = box_ordered(state->box);
    if (picture->mode == HS_IMAGE_FIT && region.height > 0) {
        box = fit(box, region);
        if (!box_contains(box, at))
            return 0;
    }
    const hs_vec2 pixel = pixel_at(picture, region, box, at);
    const size_t column = (size_t)glm_clamp(make_sane(region.x + pixel.x), 0, (float)image->width - 1);
    const size_t row_from_bottom = (size_t)glm_clamp(make_sane(region.y + pixel.y), 0, (float)image->height - 1);
    const size_t row = (size_t)image->height - 1 - row_from_bottom;
    return (float)image->pixels[(row * (size_t)image->width + column) * BYTES_TO_A_PIXEL + ALPHA_BYTE] / UINT8_MAX;
}
