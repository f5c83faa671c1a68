// Which way up a game is played, as far as its files say.
#include "check/survey.h"

orientation project_orientation(const char *path) {
    hs_player_settings player;
    if (hs_project_player_settings(path, NULL, &player) != HS_OK)
        die_out_of_memory();
    return (orientation)player.orientation;
}

// A landscape reference says nothing: it is the default, and what games that turn use too.
orientation canvas_orientation(const hs_world *world, hs_node node) {
    orientation found = ANY_WAY_UP;
    for (; !hs_node_is_null(node); node = hs_node_parent(world, node)) {
        hs_scaler scaler;
        if (hs_node_has(world, node, HS_CANVAS))
            found = hs_node_get_scaler(world, node, &scaler) == HS_OK && scaler.enabled &&
                            scaler.reference.y > scaler.reference.x
                        ? PORTRAIT
                        : ANY_WAY_UP;
    }
    return found;
}

bool holds_only_in(const finding *f, orientation way) {
    EACH (const hs_screen, screen, &f->screens)
        if ((screen->height > screen->width ? PORTRAIT : LANDSCAPE) != way)
            return false;
    return true;
}
