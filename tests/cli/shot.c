// The picture that `shot` draws.
#include "support/programs.h"
#include "support/worlds.h"

#include <SDL_image.h>

enum { WIDTH = 480, HEIGHT = 320, NO_BOX = -1, UNCLEAR = -2 };

// Light scales a colour's channels alike, so a box is known by which of them are full, half or empty.
static const char *const COLORS[] = {"ff0000", "00ff00", "0000ff", "ffff00", "ff00ff", "00ffff",
                                     "ff8000", "ff0080", "80ff00", "00ff80", "8000ff", "0080ff"};

static SDL_Surface *shoot(const char *arguments) {
    const char *path = scratch_path("shot.png");
    remove(path);
    const outcome result = hitscope("shot %s -o %s", arguments, path);
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
    SDL_Surface *loaded = IMG_Load(path);
    assert_non_null(loaded);
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA32, 0);
    SDL_FreeSurface(loaded);
    return picture;
}

static const uint8_t *pixel_of(const SDL_Surface *picture, int x, int y) {
    return (const uint8_t *)picture->pixels + (ptrdiff_t)y * picture->pitch + (ptrdiff_t)x * 4;
}

static int box_drawn(const uint8_t *pixel) {
    static const char *const levels[] = {"00", "80", "ff"};
    if (memcmp(pixel, (uint8_t[]){0x12, 0x16, 0x1e}, 3) == 0)
        return NO_BOX;
    const int brightest = SDL_max(SDL_max(pixel[0], pixel[1]), SDL_max(pixel[2], 1));
    char name[8];
    snprintf(name, sizeof name, "%s%s%s", levels[(4 * pixel[0] / brightest + 1) / 2],
             levels[(4 * pixel[1] / brightest + 1) / 2], levels[(4 * pixel[2] / brightest + 1) / 2]);
    for (int box = 0; box < (int)COUNT(COLORS); box++)
        if (strcmp(name, COLORS[box]) == 0)
            return box;
    return UNCLEAR;
}

static int box_picked(hs_world *world, float x, float y, hs_hit_list *hits) {
    assert_ok(hs_world_pick(world, (hs_vec2){x, HEIGHT - y}, hits));
    return hits->count ? (int)strtol(hs_node_name(world, hits->items[0].node) + 1, NULL, 10) : NO_BOX;
}

// Such a pixel is a blend of two colours.
static bool is_on_edge(hs_world *world, int x, int y, hs_hit_list *hits) {
    const int first = box_picked(world, (float)x, (float)y, hits);
    for (int down = 0; down <= 8; down++)
        for (int across = 0; across <= 8; across++)
            if (box_picked(world, (float)x + (float)across / 8, (float)y + (float)down / 8, hits) != first)
                return true;
    return false;
}

static const char *write_boxes(uint64_t seed, const char *lens) {
    hs_text scene = {0};
    hs_text_printf(&scene,
                   "hitscope: 1\nnodes:\n  - {name: Camera, position: [2, 3, -7], rotation: [22, -16, 8], "
                   "camera: %s, physics_raycaster: {}}\n",
                   lens);
    for (size_t box = 0; box < COUNT(COLORS); box++) {
        double n[9];
        for (size_t i = 0; i < COUNT(n); i++)
            n[i] = (double)random_between(&seed, -1, 1);
        hs_text_printf(&scene,
                       "  - {name: B%zu, color: '#%s', position: [%.2f, %.2f, %.2f], rotation: [%.0f, %.0f, %.0f],\n"
                       "     collider: {size: [%.2f, %.2f, %.2f]}, body: {motion: kinematic}}\n",
                       box, COLORS[box], n[0] * 3.5, n[1] * 2, n[2], n[3] * 180, n[4] * 180, n[5] * 180, n[6] + 2,
                       n[7] + 2, n[8] + 2);
    }
    return write_scratch("boxes.yaml", keep_text(&scene));
}

static void compare_drawn_and_picked(uint64_t seed, const char *lens) {
    const char *path = write_boxes(seed, lens);
    SDL_Surface *picture = shoot(format("%s --no-panels --size %dx%d", path, WIDTH, HEIGHT));
    hs_world *world = world_from_file(path);
    play(world, format("[resize: [%d, %d]]", WIDTH, HEIGHT));
    hs_hit_list hits = {0};
    size_t agreed = 0, overlapped = 0;
    for (int y = 0; y < HEIGHT; y += 2) {
        for (int x = 0; x < WIDTH; x += 2) {
            const int picked = box_picked(world, (float)x + 0.5F, (float)y + 0.5F, &hits),
                      drawn = box_drawn(pixel_of(picture, x, y));
            agreed += picked == drawn;
            overlapped += picked == drawn && hits.count > 1;
            if (picked != drawn && !is_on_edge(world, x, y, &hits))
                fail_msg("at %d, %d box %d is drawn but box %d is picked", x, y, drawn, picked);
        }
    }
    assert_true(agreed > WIDTH * HEIGHT / 4 * 97 / 100);
    assert_true(overlapped > 2000);
    hs_hit_list_free(&hits);
    hs_world_destroy(world);
    SDL_FreeSurface(picture);
}

TEST(the_box_drawn_at_a_pixel_is_the_one_picked_there) {
    compare_drawn_and_picked(1, "{fov: 50}");
    compare_drawn_and_picked(2, "{projection: orthographic, size: 3.5}");
}

TEST(each_gallery_scene_can_be_shot) {
    static const char *const names[] = {"demo", "order", "anchors", "triggers", "pile", "shop"};
    const char *script = write_scratch("fall.yaml", "[frames: 40]");
    for (size_t i = 0; i < COUNT(names); i++) {
        SDL_Surface *picture = shoot(format("%s --no-panels --size 768x505 --script %s", names[i], script));
        assert_int_equal(picture->w, 768);
        assert_int_equal(picture->h, 505);
        size_t bright = 0;
        for (int y = 0; y < picture->h; y++)
            for (int x = 0; x < picture->w; x++)
                bright += pixel_of(picture, x, y)[1] > 100;
        assert_in_range(bright, 2000, 768 * 505 / 2);
        SDL_FreeSurface(picture);
    }
}

TEST(a_line_never_starts_with_the_stop_after_a_chinese_character) {
    write_scratch("stop.yaml",
                  "{hitscope: 1, nodes: [{name: UI, canvas: {}, children: [{name: Words,\n"
                  "  rect: {size_delta: [205, 240]}, graphic: {color: '#00000000', text_color: '#ffffff',\n"
                  "  text: 田田。, font_size: 100, text_align: upper_left}}]}]}");
    SDL_Surface *picture = shoot("\"$SCRATCH/stop.yaml\" --no-panels --size 205x240");
    size_t upper_right = 0, lower_right = 0;
    for (int y = 0; y < picture->h; y++)
        for (int x = 105; x < picture->w; x++)
            *(y < 120 ? &upper_right : &lower_right) += pixel_of(picture, x, y)[1] > 200;
    assert_int_equal(upper_right, 0);
    assert_true(lower_right > 0);
    SDL_FreeSurface(picture);
}
