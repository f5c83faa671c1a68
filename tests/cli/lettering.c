// Text that has a font, as `shot` draws it.
#include "support/fonts.h"
#include "support/shots.h"

static const char *box_text(hs_box box) {
    return format("%g %g %g %g", (double)box.left, (double)box.bottom, (double)box.right, (double)box.top);
}

// Each glyph is a block that starts 5 after its pen, and is 40 by 60, in an em of 100.
static shot shoot_blocks(const char *graphic, const char *font) {
    write_font_asset("Blocks.asset", 1, "a…", "");
    return shoot_ui(format("{rect: {size_delta: [200, 100]}, graphic: {color: '#00000000', text_color: '#ffffff', "
                           "text_align: upper_left, %s}, font: {rules: text_mesh_new, file: Blocks.asset, %s}}",
                           graphic, font));
}

static void assert_box(hs_box box, float left, float bottom, float right, float top) {
    const float slack = 1.5F;
    if (fabsf(box.left - left) > slack || fabsf(box.bottom - bottom) > slack || fabsf(box.right - right) > slack ||
        fabsf(box.top - top) > slack)
        assert_string_equal(box_text(box), box_text((hs_box){left, bottom, right, top}));
}

TEST(glyphs_come_from_the_atlas_at_their_measured_places) {
    const shot taken = shoot_blocks("text: 'a<color=red><size=50>a', font_size: 100", "");
    assert_box(box_of_color(taken, "ffffff"), -95, -30, -55, 30);
    assert_box(box_of_color(taken, "ff0000"), -47.5F, -30, -27.5F, 0);
}

TEST(what_does_not_fit_is_shrunk_or_cut) {
    const char *eight = "text: aaaaaaaa, font_size: 100, wrap: false";
    assert_box(box_of_color(shoot_blocks(format("%s, shrink: true", eight), ""), "ffffff"), -97.5F, 10, 97.5F, 40);
    assert_box(box_of_color(shoot_blocks(eight, "overflow: truncate"), "ffffff"), -95, -30, 95, 30);
    assert_box(box_of_color(shoot_blocks(eight, "overflow: ellipsis"), "ffffff"), -95, -30, 95, 30);
}

TEST(unitys_own_font_is_exact_and_is_drawn_from_its_file) {
    const char *label =
        "{name: Label, rect: {}, size_fitter: {horizontal: preferred, vertical: preferred}, font: {}, "
        "graphic: {color: '#00000000', text_color: '#ffffff', text: H, font_size: 200, offers_size: true}}";
    const outcome run = hitscope("layout --json %s", write_ui_scene(label));
    assert_contains(run.out, "\"size\": [144, 223]");
    assert_lacks(run.out, "substitute");
    assert_box(box_of_color(shoot_ui(label), "ffffff"), -55, -69, 56, 68);
}

TEST(a_font_with_no_outlines_costs_one_warning) {
    write_font_file("Bare.ttf", 2, 500, 'z', "");
    const shot taken = shoot_scene(write_ui_scene("{rect: {}, graphic: {color: '#00000000', text_color: '#ffffff', "
                                                  "text: HE, font_size: 60}, font: {file: Bare.ttf}}"),
                                   "");
    assert_int_equal(count_occurrences(taken.err, "warning"), 1);
    assert_true(box_of_color(taken, "ffffff").top > 0);
}
