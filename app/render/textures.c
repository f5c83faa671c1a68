// The scene's images, as textures. Each is kept no larger than it has been drawn: at the coarsest half, quarter, eighth
// and so on that still gives a texel to every pixel. One that is later drawn larger is read again.
#include "render/painter.h"

#include "cli/terminal.h"

// An image of up to this many pixels is kept whole, since reading it again would cost more than it saves.
enum { SMALL_IMAGE = 256 * 256 };

// Past this, further images are kept coarser than they are drawn.
static const size_t MOST_TEXTURE_BYTES = (size_t)512 << 20;

static size_t texels_at(const image_texture *image, int reduction) {
    return (size_t)(image->width / reduction + 1) * (size_t)(image->height / reduction + 1);
}

static size_t bytes_held(const image_texture *image) {
    return image->texture ? texels_at(image, image->reduction) * 4 : 0;
}

static int choose_reduction(const painter *p, const image_texture *image, float magnification) {
    const size_t others = p->texture_bytes - bytes_held(image);
    int reduction = 1;
    while (texels_at(image, reduction) > SMALL_IMAGE &&
           (magnification * (float)reduction * 2 <= 1 || others + texels_at(image, reduction) * 4 > MOST_TEXTURE_BYTES))
        reduction *= 2;
    return reduction;
}

static void upload(image_texture *image, const bitmap *reduced) {
    if (!image->texture)
        glGenTextures(1, &image->texture);
    glBindTexture(GL_TEXTURE_2D, image->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, reduced->width, reduced->height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 reduced->pixels);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

static void give_up(image_texture *image, const char *path, const char *problem) {
    complain("warning: a stand-in is drawn for %s: %s", path, problem);
    image->is_unreadable = true;
}

image_texture *find_image(painter *p, const char *path) {
    const size_t place = lookup_get(&p->image_by_path, hash_string(0, path));
    if (place != NOT_FOUND)
        return &p->images.items[place];
    bitmap header;
    const char *problem = read_image_size(path, &header);
    image_texture image = {.width = header.width, .height = header.height};
    if (problem)
        give_up(&image, path, problem);
    lookup_put(&p->image_by_path, hash_string(0, path), p->images.count);
    LIST_ADD(&p->images, image);
    return &p->images.items[p->images.count - 1];
}

GLuint texture_for(painter *p, const char *path, float magnification) {
    image_texture *image = find_image(p, path);
    if (image->is_unreadable)
        return 0;
    const int reduction = choose_reduction(p, image, magnification);
    if (image->texture && image->reduction <= reduction)
        return image->texture;
    bitmap whole;
    const char *problem = read_image(path, &whole);
    if (problem) {
        give_up(image, path, problem);
        return 0;
    }
    const bitmap reduced = reduced_bitmap(&whole, (hs_area){0, 0, (float)whole.width, (float)whole.height}, reduction);
    free(whole.pixels);
    painter_flush(p);
    p->texture_bytes -= bytes_held(image);
    image->reduction = reduction;
    upload(image, &reduced);
    p->texture_bytes += bytes_held(image);
    free(reduced.pixels);
    return image->texture;
}

void painter_forget_images(painter *p) {
    painter_flush(p);
    EACH (const image_texture, image, &p->images)
        glDeleteTextures(1, &image->texture);
    LIST_FREE(&p->images);
    lookup_free(&p->image_by_path);
    p->texture_bytes = 0;
}
