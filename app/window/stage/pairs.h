// What the pair test says, on the stage: a tag on all that the carried node overlaps, on the second of two selected
// nodes, and on everything that could set off the selected trigger.
#ifndef APP_WINDOW_STAGE_PAIRS_H
#define APP_WINDOW_STAGE_PAIRS_H

#include "window/app.h"

typedef LIST(hs_pair) pair_list;

// Writes over `out` the node's pairs with all others of that kind.
void list_partners(hs_world *world, hs_node node, hs_partners which, pair_list *out);
// Selects, along with the held node, a trigger that it overlaps, or for a held trigger anything.
void pair_with_what_it_overlaps(app *a);
// Whether two nodes with colliders are selected. If so it tests them.
bool test_selected_pair(app *a, hs_pair *out);
// Whether it fires in a Unity scene, but no method is known that would be called.
bool tells_no_script(const hs_world *world, const hs_pair *pair);
hs_color color_of_answer(const hs_world *world, const hs_pair *pair);
// `view` is null for the scene's own cameras.
void draw_pair_marks(app *a, frame f, const hs_view *view);

#endif
