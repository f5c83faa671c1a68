// The scene's images: stretched, fitted or sliced.
#include "render/painter.h"

#include <hitscope/slices.h>

bool paint_picture(painter *p, const hs_picture *picture, rect area, hs_color color) {
    const image_texture image = *find_image(p, picture->file);
    if (image.is_unreadable)
        return false;
    const float width = (float)image.width, height = (float)image.height;
    const hs_area region =
        picture->region.width > 0 && picture->region.height > 0 ? picture->region : (hs_area){0, 0, width, height};
    if (picture->mode == HS_IMAGE_FIT) {
        const float scale = glm_min(area.width / region.width, area.height / region.height);
        area = around(center_of(area), region.width * scale, region.height * scale);
    }
    const hs_box border = picture->mode == HS_IMAGE_SLICE ? picture->border : (hs_box){0, 0, 0, 0};
    const hs_slices across = hs_slices_cut((hs_sliced_axis){.length = area.width,
                                                            .pixels = region.width,
                                                            .before = border.left,
                                                            .after = border.right,
                                                            .pixel_size = picture->pixel_size});
    const hs_slices down = hs_slices_cut((hs_sliced_axis){.length = area.height,
                                                          .pixels = region.height,
                                                          .before = border.top,
                                                          .after = border.bottom,
                                                          .pixel_size = picture->pixel_size});
    const float units_to_a_pixel = picture->mode == HS_IMAGE_SLICE
                                       ? picture->pixel_size
                                       : glm_max(area.width / region.width, area.height / region.height);
    const GLuint texture = texture_for(p, picture->file, units_to_a_pixel * p->space.pixels_per_unit);
    if (!texture)
        return false;
    const float region_top = height - region.y - region.height;
    for (int y = 0; y + 1 < HS_SLICE_CUTS; y++) {
        for (int x = 0; x + 1 < HS_SLICE_CUTS; x++) {
            const rect piece = {area.x + across.places[x], area.y + down.places[y],
                                across.places[x + 1] - across.places[x], down.places[y + 1] - down.places[y]};
            const rect texels = {(region.x + across.pixels[x]) / width, (region_top + down.pixels[y]) / height,
                                 (across.pixels[x + 1] - across.pixels[x]) / width,
                                 (down.pixels[y + 1] - down.pixels[y]) / height};
            paint_textured(p, texture, piece, texels, color);
        }
    }
    return true;
}
