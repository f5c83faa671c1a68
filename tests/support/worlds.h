// Worlds from YAML, and their answers as strings that a test can compare. Each call fails the test if it fails.
#ifndef TESTS_SUPPORT_WORLDS_H
#define TESTS_SUPPORT_WORLDS_H

#include "support/test.h"

// A 1280x720 world from a whole scene file, named test.yaml in errors.
hs_world *world_from_scene(const char *yaml);
// The same from the items of `nodes`, in flow style: "{name: A}, {name: B}". They start on line 2.
hs_world *world_from_nodes(const char *nodes);
// The same from the children of an overlay canvas named UI, which has a raycaster.
hs_world *world_from_ui(const char *children);
hs_world *world_from_file(const char *path);
// `def` gives all but the document.
hs_world *world_from_def(const char *name, const char *bytes, size_t size, hs_world_def def);

// "LINE:COLUMN: cause" for a scene that must be refused.
const char *refusal(const char *name, const char *bytes);

hs_node find(hs_world *world, const char *reference);
const char *path_of(const hs_world *world, hs_node node);
hs_placement placement_of(hs_world *world, const char *reference);
// "left bottom right top" in pixels.
const char *screen_box(hs_world *world, const char *reference);
// The names of the sorted hits, each followed by the rule that puts it before the next: "A depth B".
const char *hits_at(hs_world *world, float x, float y);
void set(hs_world *world, const char *reference, const char *yaml);

// Runs a script, and gives its events, as in "enter Gate Crate, exit Gate Crate left, click Buy". Stays are left out.
const char *play(hs_world *world, const char *script);

#endif
