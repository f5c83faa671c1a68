// The scene's images: stretched, fitted or sliced.
#include "render/painter.h"

#include "cli/terminal.h"

#include <hitscope/slices.h>

static image_texture upload(const hs_image *image) {
    const size_t size = (size_t)image->width * (size_t)image->height * 4;
    uint8_t *premultiplied = allocate(size, 1);
    for (size_t i = 0; i < size; i++)
        premultiplied[i] =
            i % 4 == 3 ? image->pixels[i] : (uint8_t)((image->pixels[i] * image->pixels[i | 3] + 127) / 255);
    image_texture made = {0, image->width, image->height};
    glGenTextures(1, &made.texture);
    glBindTexture(GL_TEXTURE_2D, made.texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image->width, image->height, 0, GL_RGBA, GL_UNSIGNED_BYTE, premultiplied);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    free(premultiplied);
    return made;
}

static image_texture texture_for(painter *p, const char *path) {
    const size_t place = lookup_get(&p->image_by_path, hash_string(0, path));
    if (place != NOT_FOUND)
        return p->images.items[place];
    hs_image image;
    const image_texture made = media_image(p->media, path, &image) ? upload(&image) : (image_texture){0, 0, 0};
    if (!made.texture)
        complain("warning: cannot read %s as a PNG, so a stand-in is drawn", path);
    lookup_put(&p->image_by_path, hash_string(0, path), p->images.count);
    LIST_ADD(&p->images, made);
    return made;
}

void painter_forget_images(painter *p) {
    painter_flush(p);
    EACH (const image_texture, image, &p->images)
        glDeleteTextures(1, &image->texture);
    LIST_FREE(&p->images);
    lookup_free(&p->image_by_path);
}

bool paint_picture(painter *p, const hs_picture *picture, rect area, hs_color color) {
    const image_texture image = texture_for(p, picture->file);
    if (!image.texture)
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
    const float region_top = height - region.y - region.height;
    for (int y = 0; y + 1 < HS_SLICE_CUTS; y++) {
        for (int x = 0; x + 1 < HS_SLICE_CUTS; x++) {
            const rect piece = {area.x + across.places[x], area.y + down.places[y],
                                across.places[x + 1] - across.places[x], down.places[y + 1] - down.places[y]};
            const rect texels = {(region.x + across.pixels[x]) / width, (region_top + down.pixels[y]) / height,
                                 (across.pixels[x + 1] - across.pixels[x]) / width,
                                 (down.pixels[y + 1] - down.pixels[y]) / height};
            paint_textured(p, image.texture, piece, texels, color);
        }
    }
    return true;
}
