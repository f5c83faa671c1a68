// Image files, as `shot` draws them.
#include "support/shots.h"

#include <SDL_image.h>

TEST(any_amount_of_large_images_can_be_drawn_small) {
    enum { COPIES = 13, SIDE = 4096 }; // 832 MB of pixels
    const char *original = write_png("large.png", SIDE, SIDE, (hs_color){0, 255, 0, 255}, (hs_color){0, 255, 0, 255});
    const char *children = "";
    for (int i = 0; i < COPIES; i++) {
        assert_int_equal(shell("ln %s $SCRATCH/large%d.png", original, i).status, 0);
        children = format("%s{rect: {size_delta: [10, 10], anchored_position: [%d, 0]}, "
                          "graphic: {image: large%d.png, offers_size: true}}, ",
                          children, (COPIES - 1 - i) * 10, i);
    }
    assert_string_equal(color_at(shoot_ui(children), 0, 0), "00ff00");
}

TEST(an_image_that_cannot_be_drawn_costs_one_warning_with_the_true_cause) {
    write_png("wide.png", 8193, 1, (hs_color){0}, (hs_color){0});
    write_scratch("broken.png", "\x89PNG\r\n\x1a\nand nothing else");
    const char *cases[][2] = {{"wide.png", "limit of 8,192"}, {"broken.png", ""}, {"lost.png", "missing"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *twice =
            format("{rect: {}, graphic: {image: %s}}, {rect: {}, graphic: {image: %s}}", cases[i][0], cases[i][0]);
        const shot taken = shoot_scene(write_ui_scene(twice), "");
        assert_int_equal(count_occurrences(taken.err, "warning"), 1);
        assert_contains(taken.err, cases[i][1]);
    }
}

TEST(a_tga_is_drawn_like_a_png) {
    const uint8_t tga[] = {0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0, 255, 128, 0};
    write_scratch_bytes("blue.tga", tga, sizeof tga);
    assert_string_equal(color_at(shoot_ui("{rect: {}, graphic: {image: blue.tga}}"), 0, 0), "0080ff");
}

TEST(a_jpeg_is_drawn_like_a_png) {
    SDL_Surface *grey = SDL_CreateRGBSurfaceWithFormat(0, 16, 16, 24, SDL_PIXELFORMAT_RGB24);
    SDL_FillRect(grey, NULL, SDL_MapRGB(grey->format, 200, 200, 200)); // a flat grey loses nothing
    assert_int_equal(IMG_SaveJPG(grey, scratch_path("grey.jpg"), 100), 0);
    SDL_FreeSurface(grey);
    assert_string_equal(color_at(shoot_ui("{rect: {}, graphic: {image: grey.jpg}}"), 0, 0), "c8c8c8");
}

TEST(a_gif_is_drawn_like_a_png) {
    const char gif[] = "GIF89a\1\0\1\0\x80\0\0" // one pixel, and a palette of two
                       "\0\x80\xff\0\0\0"
                       ",\0\0\0\0\1\0\1\0\0\2\2\x44\1\0;";
    write_scratch_bytes("blue.gif", gif, sizeof gif - 1);
    assert_string_equal(color_at(shoot_ui("{rect: {}, graphic: {image: blue.gif}}"), 0, 0), "0080ff");
}

TEST(a_psd_is_drawn_from_its_merged_picture) {
    const char psd[] = "8BPS\0\1\0\0\0\0\0\0"
                       "\0\3\0\0\0\1\0\0\0\1\0\x08\0\3" // three channels of one pixel, 8 bits, RGB
                       "\0\0\0\0\0\0\0\0\0\0\0\0"       // no palette, resources or layers
                       "\0\0\0\x80\xff";                // not packed
    write_scratch_bytes("blue.psd", psd, sizeof psd - 1);
    assert_string_equal(color_at(shoot_ui("{rect: {}, graphic: {image: blue.psd}}"), 0, 0), "0080ff");
}

static const hs_color RED = {255, 0, 0, 255}, BLUE = {0, 0, 255, 255}, CLEAR = {0, 0, 0, 0};

// The colours in the middle of each quarter of a square of 100, clockwise from the upper right: # for red, . for none.
static const char *quarters(shot taken) {
    const int points[4][2] = {{25, 25}, {25, -25}, {-25, -25}, {-25, 25}};
    char marks[5] = "";
    for (int i = 0; i < 4; i++)
        marks[i] = strcmp(color_at(taken, points[i][0], points[i][1]), "ff0000") == 0 ? '#' : '.';
    return format("%s", marks);
}

TEST(a_filled_image_shows_its_share) {
    write_png("red.png", 4, 4, RED, RED);
    const char *cases[][2] = {{"across, fill_amount: 0.5", "..##"},
                              {"up, fill_amount: 0.5, fill_origin: 1", "#..#"},
                              {"circle, fill_amount: 0.25, fill_origin: 2", "#..."},
                              {"circle, fill_amount: 0.75, anticlockwise: true", "##.#"},
                              {"half, fill_amount: 0.5", "..##"},
                              {"quarter, fill_amount: 0.4", "...#"}};
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_string_equal(quarters(shoot_ui(format("{rect: {}, graphic: {image: red.png, fill: %s}}", cases[i][0]))),
                            cases[i][1]);
}

TEST(an_image_may_be_tiled_flipped_and_pixelated) {
    write_png("halves.png", 2, 2, RED, BLUE);
    const shot tiled =
        shoot_ui("{rect: {}, graphic: {image: halves.png, image_mode: tile, pixel_size: 20, pixelated: true}}");
    assert_string_equal(color_at(tiled, -32, 0), "ff0000");
    assert_string_equal(color_at(tiled, -28, 0), "0000ff");
    assert_string_equal(color_at(tiled, 45, 0), "ff0000");
    assert_string_equal(
        quarters(shoot_ui("{rect: {}, graphic: {image: halves.png, flip: [true, false], pixelated: true}}")), "##..");
}

TEST(a_mask_has_the_shape_of_its_picture) {
    write_png("left.png", 16, 16, BLUE, CLEAR);
    const char *child = "children: [{rect: {}, graphic: {color: '#ff0000'}}]";
    assert_string_equal(
        quarters(shoot_ui(format("{rect: {}, graphic: {image: left.png}, mask: {show_graphic: false}, %s}", child))),
        "..##");
    const shot round = shoot_ui(format("{rect: {}, graphic: {likeness: knob}, mask: {}, %s}, {rect: {size_delta: [4, "
                                       "4], anchored_position: [-46, 46]}, graphic: {}}",
                                       child));
    assert_string_equal(quarters(round), "####");
    assert_string_equal(color_at(round, 46, 46), "000000");
    assert_string_equal(color_at(round, -46, 46), "ffffff");
}

TEST(a_shadow_and_an_outline_lie_behind_their_graphic) {
    const shot taken = shoot_ui("{rect: {}, graphic: {}, effects: {shadow: '#ff0000', shadow_offset: [20, -20], "
                                "outline: '#0000ff', outline_offset: [5, 5]}}");
    assert_string_equal(color_at(taken, 0, 0), "ffffff");
    assert_string_equal(color_at(taken, -53, 0), "0000ff");
    assert_string_equal(color_at(taken, 60, -60), "ff0000");
}

TEST(a_report_embeds_each_image_once) {
    write_png("halves.png", 2, 2, RED, BLUE);
    const char *button = "{rect: {}, graphic: {image: halves.png}, handles: [click]";
    const char *scene = write_ui_scene(format("%s, name: A}, %s, name: B}, {rect: {}, graphic: {}}", button, button));
    assert_int_equal(hitscope("check %s --html $SCRATCH/page.html", scene).status, 1);
    const char *page = read_text(scratch_path("page.html"));
    assert_int_equal(count_occurrences(page, "data:image/png;base64,iVBOR"), 1);
    assert_true(count_occurrences(page, "<use href='#s0'") >= 2);
}
