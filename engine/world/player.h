// The script player.
#ifndef HS_WORLD_PLAYER_H
#define HS_WORLD_PLAYER_H

#include "world/world.h"

// The actions that need what is built upon the world.
typedef struct hs_services {
    hs_status (*add_file)(hs_world *world, const char *path, hs_node parent, const char *project);
    hs_status (*take_state)(hs_world *world, const char *name);
} hs_services;

// `file` is the script's. `listener` may be null.
hs_status hs_world_play(hs_world *world, const hs_value *actions, const char *file, const hs_script_listener *listener,
                        const hs_services *services);

#endif
