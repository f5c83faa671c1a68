#include "support/shots.h"

#include <SDL_image.h>

const char *write_ui_scene(const char *children) {
    return write_scratch("shot.yaml", format("hitscope: 1\nnodes:\n- {camera: {background: \"#000000\"}}\n"
                                             "- {name: UI, canvas: {}, graphic_raycaster: {}, children: [%s]}\n",
                                             children));
}

const char *write_png(const char *name, int width, int height, hs_color left, hs_color right) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
    assert_non_null(surface);
    SDL_FillRect(surface, NULL, SDL_MapRGBA(surface->format, right.r, right.g, right.b, right.a));
    SDL_FillRect(surface, &(SDL_Rect){0, 0, width / 2, height},
                 SDL_MapRGBA(surface->format, left.r, left.g, left.b, left.a));
    assert_int_equal(IMG_SavePNG(surface, scratch_path(name)), 0);
    SDL_FreeSurface(surface);
    return scratch_path(name);
}

shot shoot_scene(const char *path, const char *flags) {
    static uint8_t kept[32][SHOT_WIDTH * SHOT_HEIGHT * 4];
    static size_t next;
    const outcome run =
        hitscope("shot %s --no-panels --size %dx%d -o $SCRATCH/shot.png %s", path, SHOT_WIDTH, SHOT_HEIGHT, flags);
    assert_int_equal(run.status, 0);
    SDL_Surface *loaded = IMG_Load(scratch_path("shot.png"));
    assert_non_null(loaded);
    uint8_t *pixels = kept[next++ % COUNT(kept)];
    SDL_ConvertPixels(SHOT_WIDTH, SHOT_HEIGHT, loaded->format->format, loaded->pixels, loaded->pitch,
                      SDL_PIXELFORMAT_RGBA32, pixels, SHOT_WIDTH * 4);
    SDL_FreeSurface(loaded);
    return (shot){pixels, run.err};
}

shot shoot_ui(const char *children) {
    const shot taken = shoot_scene(write_ui_scene(children), "");
    assert_string_equal(taken.err, "");
    return taken;
}

static unsigned long rgb_at(shot taken, int x, int y) {
    const uint8_t *pixel = taken.pixels + (ptrdiff_t)((SHOT_HEIGHT / 2 - 1 - y) * SHOT_WIDTH + SHOT_WIDTH / 2 + x) * 4;
    return (unsigned long)pixel[0] << 16 | (unsigned long)pixel[1] << 8 | pixel[2];
}

const char *color_at(shot taken, int x, int y) {
    return format("%06lx", rgb_at(taken, x, y));
}

hs_box box_of_color(shot taken, const char *color) {
    const unsigned long wanted = strtoul(color, NULL, 16);
    hs_box box = {SHOT_WIDTH, SHOT_HEIGHT, -SHOT_WIDTH, -SHOT_HEIGHT};
    for (int y = -SHOT_HEIGHT / 2; y < SHOT_HEIGHT / 2; y++)
        for (int x = -SHOT_WIDTH / 2; x < SHOT_WIDTH / 2; x++)
            if (rgb_at(taken, x, y) == wanted)
                box = (hs_box){fminf(box.left, (float)x), fminf(box.bottom, (float)y), fmaxf(box.right, (float)x + 1),
                               fmaxf(box.top, (float)y + 1)};
    return box.left < box.right ? box : (hs_box){0, 0, 0, 0};
}
