// Image files, as `shot` draws them.
#include "support/shots.h"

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
