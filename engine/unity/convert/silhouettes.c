#include "unity/convert/silhouettes.h"

enum { SOLID_ALPHA = 128 };

// A hull that fills this share of its box is taken as that, so that tufts of grass do not make a floor bumpy.
static const float NEARLY_A_BOX = 0.85F;

typedef struct pixels {
    const hs_image *image;
    int left, bottom, width, height; // of the sprite
} pixels;

static bool is_solid(const pixels *p, int x, int y) {
    const size_t row = (size_t)(p->image->height - 1 - p->bottom - y), column = (size_t)p->left + (size_t)x;
    return p->image->pixels[(row * (size_t)p->image->width + column) * 4 + 3] >= SOLID_ALPHA;
}

static float turn_between(hs_vec2 a, hs_vec2 b, hs_vec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

// Appends the hull's lower side from left to right, or its upper side from right to left. Returns the new count.
static size_t add_side(const pixels *p, bool upper, hs_vec2 *points, size_t count) {
    const size_t first = count;
    for (int i = 0; i < p->width; i++) {
        const int x = upper ? p->width - 1 - i : i;
        int depth = 0;
        while (depth < p->height && !is_solid(p, x, upper ? p->height - 1 - depth : depth))
            depth++;
        for (int edge = 0; edge < 2 && depth < p->height; edge++) {
            const hs_vec2 next = {(float)(x + (edge != upper)) - (float)p->width / 2,
                                  (float)(upper ? p->height - depth : depth) - (float)p->height / 2};
            while (count >= first + 2 && turn_between(points[count - 2], points[count - 1], next) <= 0)
                count--;
            points[count++] = next;
        }
    }
    return count;
}

static bool find_pixels(const hs_importer *importer, const hs_unity_sprite *sprite, hs_image *image, pixels *out) {
    const hs_assets *assets = importer->assets;
    const hs_area region = sprite->region;
    if (!assets || !assets->load_image || !assets->load_image(assets->user, sprite->path, image) || !image->pixels)
        return false;
    *out = (pixels){.image = image,
                    .left = (int)region.x,
                    .bottom = (int)region.y,
                    .width = (int)region.width,
                    .height = (int)region.height};
    return out->left >= 0 && out->bottom >= 0 && out->width > 0 && out->height > 0 &&
           out->width <= image->width - out->left && out->height <= image->height - out->bottom;
}

hs_status hs_find_silhouette(const hs_importer *importer, const hs_unity_sprite *sprite, hs_arena *arena,
                             hs_silhouette *out) {
    const hs_vec2 half = {sprite->region.width / 2, sprite->region.height / 2};
    hs_image image = {0};
    pixels p;
    *out = (hs_silhouette){.box = {-half.x, -half.y, half.x, half.y}};
    if (!find_pixels(importer, sprite, &image, &p))
        return HS_OK;
    hs_vec2 *points = hs_arena_allocate(arena, 4 * (size_t)p.width * sizeof *points);
    if (!points)
        return HS_ERROR_MEMORY;
    const size_t count = add_side(&p, true, points, add_side(&p, false, points, 0));
    hs_box box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    float area = 0;
    for (size_t i = 0; i < count; i++) {
        box = (hs_box){glm_min(box.left, points[i].x), glm_min(box.bottom, points[i].y),
                       glm_max(box.right, points[i].x), glm_max(box.top, points[i].y)};
        area += turn_between(points[0], points[i], points[(i + 1) % count]) / 2;
    }
    *out = (hs_silhouette){.is_empty = count == 0, .box = box};
    if (count > 0 && area < NEARLY_A_BOX * (box.right - box.left) * (box.top - box.bottom))
        out->hull = (hs_path2d){points, count};
    return HS_OK;
}
