// The hit map: one real pick for each pixel of the stage, on all cores.
#include "window/stage/hit_map.h"

#include "support/workers.h"
#include "window/stage/stage.h"

struct hit_map {
    GLuint texture;
    int width, height, stride;
    LIST(uint32_t) winners;
    LIST(hs_color) colors;
    uint64_t revision, version;
};

// While the scene moves the map is coarser, so that the window keeps up.
enum { PICKS_WHILE_MOVING = 40000 };

typedef struct mapping {
    hs_world *world;
    hit_map *map;
    hs_vec2 pixels_per_cell;
    hs_hit_list hits[MOST_WORKERS][8]; // a cache line apart
} mapping;

static void map_row(void *user, size_t row, size_t worker) {
    mapping *job = user;
    hs_hit_list *hits = job->hits[worker];
    const size_t width = (size_t)job->map->width;
    const float y = ((float)job->map->height - (float)row - 0.5F) * job->pixels_per_cell.y;
    for (size_t column = 0; column < width; column++) {
        hs_world_pick(job->world, (hs_vec2){((float)column + 0.5F) * job->pixels_per_cell.x, y}, hits);
        job->map->winners.items[row * width + column] = hits->count ? hits->items[0].node.serial : 0;
    }
}

// Steps of the golden ratio keep the hues of neighbouring nodes far apart.
static hs_color color_of(uint32_t serial, bool on_border) {
    if (serial == 0)
        return (hs_color){0, 0, 0, 150};
    const float hue = (float)(serial * 0x9e3779b9U >> 16) / 65536, alpha = on_border ? 1 : 0.6F;
    uint8_t channels[3];
    for (int i = 0; i < 3; i++)
        channels[i] = (uint8_t)(alpha * (160 + 85 * cosf(2 * GLM_PIf * (hue - (float)i / 3))));
    return (hs_color){channels[0], channels[1], channels[2], (uint8_t)(255 * alpha)};
}

static void color_map(hit_map *map) {
    const size_t width = (size_t)map->width, count = width * (size_t)map->height;
    const uint32_t *winners = map->winners.items;
    hs_color fill = color_of(0, false);
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || winners[i] != winners[i - 1])
            fill = color_of(winners[i], false);
        const bool on_border = map->stride == 1 && i >= width && i + width < count &&
                               (winners[i] != winners[i - 1] || winners[i] != winners[i + 1] ||
                                winners[i] != winners[i - width] || winners[i] != winners[i + width]);
        map->colors.items[i] = on_border ? color_of(winners[i], true) : fill;
    }
}

static void compute(app *a, int width, int height, int stride) {
    hit_map *map = a->hit_map;
    const hs_vec2 screen = hs_world_screen(a->session.world);
    map->width = (width + stride - 1) / stride;
    map->height = (height + stride - 1) / stride;
    map->stride = stride;
    LIST_RESERVE(&map->winners, (size_t)map->width * (size_t)map->height);
    LIST_RESERVE(&map->colors, (size_t)map->width * (size_t)map->height);
    mapping *job = allocate(1, sizeof *job);
    job->world = a->session.world;
    job->map = map;
    job->pixels_per_cell = (hs_vec2){screen.x / (float)map->width, screen.y / (float)map->height};
    run_jobs((size_t)map->height, 0, map_row, job);
    for (size_t i = 0; i < MOST_WORKERS; i++)
        hs_hit_list_free(job->hits[i]);
    free(job);
    color_map(map);
    painter_flush(&a->painter);
    if (!map->texture)
        glGenTextures(1, &map->texture);
    glBindTexture(GL_TEXTURE_2D, map->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, map->width, map->height, 0, GL_RGBA, GL_UNSIGNED_BYTE, map->colors.items);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void draw_hit_map(app *a) {
    hit_map *map = a->hit_map;
    const rect area = a->stage->frame.area;
    const int width = (int)glm_max(roundf(area.width * a->painter.scale), 1),
              height = (int)glm_max(roundf(area.height * a->painter.scale), 1);
    if (hs_world_settle(a->session.world) != HS_OK) // only a settled world may be picked from many threads
        return;
    const bool changed = map->revision != hs_world_revision(a->session.world) || map->version != a->session.version;
    const bool moving = !a->is_picture && (changed || !hs_world_at_rest(a->session.world));
    if (changed || !map->texture || (!moving && (map->width != width || map->height != height)))
        compute(a, width, height, moving ? (int)ceilf(sqrtf((float)width * (float)height / PICKS_WHILE_MOVING)) : 1);
    map->revision = hs_world_revision(a->session.world);
    map->version = a->session.version;
    paint_textured(&a->painter, map->texture, area, (rect){0, 0, 1, 1}, RGB(0xffffff));
}

bool hit_map_is_coarse(const hit_map *map) {
    return map->stride > 1;
}

hit_map *hit_map_create(void) {
    return allocate(1, sizeof(hit_map));
}

void hit_map_destroy(hit_map *map) {
    if (map->texture)
        glDeleteTextures(1, &map->texture);
    LIST_FREE(&map->winners);
    LIST_FREE(&map->colors);
    free(map);
}
