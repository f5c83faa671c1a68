// `pair`, `fix --pair` and `dead_trigger`, on the sample's level, as docs/dead-trigger.md walks through it.
#include "support/programs.h"

#define LEVEL "assets/game/Assets/Scenes/Level.unity"

#define in_copy(arguments) shell("cd \"$SCRATCH/game\" && env -u DISPLAY \"$HITSCOPE\" %s", arguments)

static void copy_game(void) {
    assert_int_equal(shell("rm -rf \"$SCRATCH/game\" && cp -r assets/game \"$SCRATCH/game\"").status, 0);
}

TEST(pair_gives_the_reason_in_unity_s_words_and_as_json) {
    const outcome words = hitscope("pair " LEVEL " Player Flag"),
                  record = hitscope("pair " LEVEL " Player Flag --json");
    assert_int_equal(words.status, 0);
    assert_contains(words.out, "do not fire");
    assert_contains(words.out, "Scenery");
    assert_contains(record.out, "\"fires\": false, \"reasons\": [\"layer_matrix\"]");
    assert_contains(record.out, "\"field\": \"m_LayerCollisionMatrix\"");
    assert_contains(hitscope("pair " LEVEL " Player Coins/Coin --json").out,
                    "\"script\": \"Coin\", \"method\": \"OnTriggerEnter2D\"");
}

TEST(the_fix_makes_the_pair_fire) {
    copy_game();
    assert_int_equal(in_copy("fix Assets/Scenes/Level.unity --pair Player Flag | patch -p1").status, 0);
    assert_contains(in_copy("pair Assets/Scenes/Level.unity Player Flag").out, "Unity calls Goal.OnTriggerEnter2D");
    assert_int_equal(in_copy("fix Assets/Scenes/Level.unity --pair Player Flag").status, 0);
    assert_int_equal(in_copy("fix Assets/Scenes/Level.unity --pair Gem Flag").status, 1);
}

TEST(a_fix_that_is_hidden_behind_the_first_reason_is_named_too) {
    assert_lacks(hitscope("pair " LEVEL " Player Flag").out, "changes in all");
    copy_game();
    shell("sed -i '/m_Name: Flag$/,/m_IsActive/s/m_IsActive: 1/m_IsActive: 0/' "
          "\"$SCRATCH/game/Assets/Scenes/Level.unity\"");
    const char *words = in_copy("pair Assets/Scenes/Level.unity Player Flag").out;
    assert_contains(words, "It takes 2 changes in all. Activate ");
    assert_contains(words, "Layer Collision Matrix");
}

TEST(bad_usage_is_refused) {
    assert_contains(hitscope("pair " LEVEL " Player").err, "two nodes");
    assert_contains(hitscope("fix " LEVEL " --pair Player --write").err, "two nodes");
    assert_int_equal(hitscope("fix " LEVEL " --pair Player Flag --why Flag").status, 2);
    assert_contains(hitscope("pair " LEVEL " Player Flog").err, "Flag");
}

TEST(a_callback_of_the_other_dimension_fails_check_until_it_is_mended) {
    copy_game();
    assert_contains(in_copy("check Assets/Scenes/Level.unity").out, "dead_trigger: Gem.OnTriggerEnter");
    shell("sed -i 's/OnTriggerEnter(Collider /OnTriggerEnter2D(Collider2D /' \"$SCRATCH/game/Assets/Scripts/Gem.cs\"");
    assert_lacks(in_copy("check -v Assets/Scenes/Level.unity").out, "dead_trigger");
    shell("sed -i 's/OnTriggerEnter2D/OnTriggerEntered/' \"$SCRATCH/game/Assets/Scripts/Gem.cs\"");
    assert_contains(in_copy("check Assets/Scenes/Level.unity").out, "is misspelt");
    write_scratch("game/Assets/Relay.cs", "class Relay { void Go(Gem gem) { gem.OnTriggerEntered(null); } }");
    assert_lacks(in_copy("check Assets/Scenes/Level.unity").out, "is misspelt");
}

TEST(why_on_a_trigger_points_to_pair) {
    const outcome why = hitscope("pick " LEVEL " --why Flag");
    assert_contains(why.out, "hitscope pair");
    assert_lacks(why.out, "Raycaster");
}

TEST(the_log_makes_unity_s_traps_plain) {
    write_scratch("traps.yaml", "{hitscope: 1, trigger_rules: unity, nodes: [{name: Door, collider: {trigger: true}},"
                                " {name: Hero, collider: [{}, {}], body: {motion: kinematic}}]}");
    write_scratch("steps.yaml", "[frames: 1, toggle: Hero, toggle: Hero]");
    const char *log = hitscope("play \"$SCRATCH/traps.yaml\" \"$SCRATCH/steps.yaml\"").out;
    assert_int_equal(count_occurrences(log, "an Enter for each pair of colliders"), 2);
    assert_int_equal(count_occurrences(log, "Unity sends no Exit"), 2);
    assert_int_equal(count_occurrences(log, "two Enters with no Exit between them"), 1);
    assert_int_equal(count_occurrences(hitscope("play \"$SCRATCH/traps.yaml\" \"$SCRATCH/steps.yaml\" --json").out,
                                       "\"sent\": false"),
                     2);
}
