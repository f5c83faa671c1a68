// `diff --window`: the list of changes, and the flip between two versions.
#include "support/window_menu.h"

enum { OLD_COLOR = 0x2040c0, NEW_COLOR = 0x20c040 };

static const patch STAGE = {192, 76, 744, 470};

static const char *version_with(const char *color, const char *more) {
    return format(
        "{hitscope: 1, nodes: [{name: UI, canvas: {}, graphic_raycaster: {}, children: [\n"
        "  {name: Sign, rect: {anchored_position: [0, 200], size_delta: [300, 150]}, graphic: {color: '%s'}},\n"
        "  {name: Play, rect: {}, graphic: {}, handles: [click]}%s]}]}\n",
        color, more);
}

static void await_version(uint32_t color, const char *title) {
    WAIT_UNTIL(title_is(title) && count_pixels(STAGE, color) > 1000);
    assert_int_equal(count_pixels(STAGE, color == OLD_COLOR ? NEW_COLOR : OLD_COLOR), 0);
}

TEST(a_key_flips_between_the_versions_and_keeps_the_changed_node_selected) {
    // The veil is taken away, which is no change for the worse, so the status is 0.
    write_scratch("old.yaml", version_with("#2040c0", ", {name: Veil, rect: {}, graphic: {color: '#00000000'}}"));
    write_scratch("new.yaml", version_with("#20c040", ""));
    open_window("diff old.yaml new.yaml --window");
    await_version(NEW_COLOR, "new.yaml");
    await_report("The click goes to UI/Play");
    for (int round = 0; round < 2; round++) {
        press_keys("b");
        await_version(OLD_COLOR, "old.yaml");
        await_report("1. UI/Veil");
        await_selection("UI/Play");
        click((spot){310, 58}); // After
        await_version(NEW_COLOR, "new.yaml");
        await_report("1. UI/Play");
    }
    assert_contains(close_window().out, "UI/Play");
}
