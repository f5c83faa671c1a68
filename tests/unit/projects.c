// A project's files and settings.
#include "support/allocators.h"
#include "support/unity_text.h"

static const char *write_project(void) {
    write_asset("Listed/Assets/A.prefab", 1, "");
    write_asset("Listed/Assets/Levels/Moved.unity", 2, "");
    write_scratch("Listed/Assets/Demo.unity", "");
    write_scratch("Listed/Assets/Title.unity", "");
    write_scratch("Listed/Assets/Samples~/Hidden.unity", "");
    write_scratch("Listed/Library/PackageCache/com.some.thing/Theirs.prefab", "");
    write_scratch("Listed/ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 2022.3.5f1\r\n");
    write_scratch("Listed/ProjectSettings/EditorBuildSettings.asset",
                  UNITY(document(1045, 1,
                                 format("m_Scenes:|- enabled: 0|  path: Assets/Demo.unity|- enabled: 1|  path: "
                                        "Assets/Title.unity|- enabled: 1|  path: Assets/Old.unity|  guid: %s",
                                        guid(2)))));
    return format("%s/Listed", scratch_folder());
}

static const char *names_in(const hs_project_listing *listing) {
    const char *names = "";
    for (size_t i = 0; i < listing->count; i++)
        names = format("%s%s:%d ", names, listing->files[i].name, listing->files[i].build_index);
    return names;
}

TEST(the_scenes_of_the_build_come_first_from_any_path_in_the_project) {
    const char *root = write_project();
    static const char *const within[] = {"", "/Assets", "/Assets/Levels", "/Assets/A.prefab"};
    hs_project_listing listing = {0};
    for (size_t i = 0; i < COUNT(within); i++) {
        assert_ok(hs_project_list(format("%s%s", root, within[i]), NULL, &listing, NULL));
        assert_string_equal(
            names_in(&listing),
            "Assets/Title.unity:0 Assets/Levels/Moved.unity:1 Assets/Demo.unity:-1 Assets/A.prefab:-1 ");
        assert_string_equal(listing.version, "2022.3.5f1");
    }
    hs_project_listing_free(&listing);
}

TEST(a_listing_survives_running_out_of_memory) {
    const char *root = write_project();
    hs_status status = HS_ERROR_MEMORY;
    for (size_t failing = 1; status != HS_OK; failing++) {
        ledger book = {.failing = failing};
        hs_load_options options = hs_load_options_defaults();
        options.allocator = counting_allocator(&book);
        hs_project_listing listing = {0};
        status = hs_project_list(root, &options, &listing, NULL);
        assert_int_equal(status, book.requests < failing ? HS_OK : HS_ERROR_MEMORY);
        hs_project_listing_free(&listing);
        assert_int_equal(book.live_bytes, 0);
    }
}

static hs_player_settings player_with(const char *fields) {
    hs_player_settings player;
    write_scratch("Player/ProjectSettings/ProjectSettings.asset", UNITY(document(129, 1, fields)));
    assert_ok(hs_project_player_settings(write_scratch("Player/Assets/S.unity", ""), NULL, &player));
    return player;
}

TEST(player_settings_are_read_past_keys_that_are_no_yaml) {
    const hs_player_settings player =
        player_with("odd: a: b: [|defaultScreenWidth: 800|defaultScreenHeight: 600|fullscreenMode: 3|"
                    "resizableWindow: 0|activeInputHandler: 1|defaultScreenOrientation: 3");
    assert_true(player.has_fixed_window);
    assert_int_equal(player.width, 800);
    assert_int_equal(player.input, HS_INPUT_SYSTEM);
    assert_int_equal(player.orientation, HS_ORIENTATION_LANDSCAPE);
    assert_false(player_with("applicationIdentifier:|  Android: com.Company.ProductName").has_mobile_identifier);
    assert_true(player_with("applicationIdentifier:|  iPhone: org.example.game").has_mobile_identifier);
}
