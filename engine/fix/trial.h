// Trying fixes on a copy of a world, so that only those that work are offered.
#ifndef HS_FIX_TRIAL_H
#define HS_FIX_TRIAL_H

#include "world/world.h"

// A world whose document is the other's scene as it stands now, with the same handles. It warns of nothing, and no
// script or animator starts in it, since what those did is there already.
hs_status hs_world_copy(const hs_world *world, hs_world **out);
// Whether the fix would still hold once the game had started, and the node had been shown: an animator or a script's
// Start may set the value again, whatever is saved. It builds a world to find out, unless this one never starts.
hs_status hs_fix_survives_start(const hs_world *world, const hs_fix *fix, bool *survives);

#endif
