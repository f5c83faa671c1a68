// From a name on the command line to a world.
#ifndef APP_CLI_LOADING_H
#define APP_CLI_LOADING_H

#include "cli/options.h"
#include "media/media.h"

// A file of that name comes before a built-in scene.
bool is_built_in(const char *scene);

// Loads the scene and applies --ordering, --add and --activate.
bool open_world(const char *scene, const options *given, hs_screen screen, media *lender, hs_logger logger,
                hs_world **out, hs_error *error);
// "FILE@PARENT" names the parent, unless the whole is the name of a file. Returns it, or null.
const char *split_parent(const char *file_and_parent, hs_text *file);

// Prints the error, and returns false, if there is no such node.
bool find_node(hs_world *world, const char *flag, const char *reference, hs_node *out);
// The screen point at the middle of the node's rectangle or collider.
hs_vec2 node_center(const hs_world *world, hs_node node);

#endif
