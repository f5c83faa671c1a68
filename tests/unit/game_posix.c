// What a game's C# can read where there are links.
#include "support/played.h"

TEST(a_link_out_of_the_project_is_not_read_even_beside_a_file_that_was) {
    const char *scene = write_played(
        (wiring){.members = "void Start() { foreach (var name in new[] { \"own\", \"near\", \"far\", \"Away/secret\" })"
                            " Say(Resources.Load<TextAsset>(name).text); }"});
    const char *own = write_beside(scene, "Resources/own.txt", 6, "ours");
    const char *secret = write_scratch("Elsewhere/secret.txt", "theirs");
    const char *links = "ln -s own.txt near.txt && ln -s $SECRET far.txt && ln -s $(dirname $SECRET) Away";
    assert_int_equal(shell("SECRET=%s && cd $(dirname %s) && %s", secret, own, links).status, 0);
    hs_world *world = start_file(scene, (hs_game_setup){0});
    const char *heard = said(world);
    assert_int_equal(count_occurrences(heard, "ours"), 2);
    assert_int_equal(count_occurrences(heard, "theirs"), 0);
    hs_world_destroy(world);
}
