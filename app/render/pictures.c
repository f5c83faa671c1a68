// The scene's images: stretched, fitted or sliced.
#include "render/painter.h"

#include "cli/terminal.h"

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

// The four cuts along one axis, in the area and in the image. Borders shrink together where they do not fit.
static void cut(float start, float length, float first_pixel, float pixels, float before, float after, float pixel_size,
                float places[4], float texels[4]) {
    const float scale = before + after > 0 ? glm_min(pixel_size, length / (before + after)) : 0;
    const float at[] = {start, start + before * scale, start + length - after * scale, start + length};
    const float in_image[] = {first_pixel, first_pixel + before, first_pixel + pixels - after, first_pixel + pixels};
    memcpy(places, at, sizeof at);
    memcpy(texels, in_image, sizeof in_image);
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
    float xs[4], ys[4], us[4], vs[4];
    cut(area.x, area.width, region.x, region.width, border.left, border.right, picture->pixel_size, xs, us);
    cut(area.y, area.height, height - region.y - region.height, region.height, border.top, border.bottom,
        picture->pixel_size, ys, vs);
    for (int i = 0; i < 9; i++) {
        const int x = i % 3, y = i / 3;
        paint_textured(p, image.texture, (rect){xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]},
                       (rect){us[x] / width, vs[y] / height, (us[x + 1] - us[x]) / width, (vs[y + 1] - vs[y]) / height},
                       color);
    }
    return true;
}
