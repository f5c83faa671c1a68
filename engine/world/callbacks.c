// The caller's logger and assets, as the rest of the engine sees them: each call is counted while it runs, so that the
// world can refuse to be changed from inside one.
#include "world/world.h"

static void warn(void *user, const hs_error *warning) {
    hs_world *world = user;
    world->running_callbacks++;
    world->logger.warn(world->logger.user, warning);
    world->running_callbacks--;
}

static bool load_image(void *user, const char *path, hs_image *out) {
    hs_world *world = user;
    world->running_callbacks++;
    const bool loaded = world->assets.load_image(world->assets.user, path, out);
    world->running_callbacks--;
    return loaded;
}

static hs_vec2 measure_text(void *user, const hs_label *label, float width) {
    hs_world *world = user;
    world->running_callbacks++;
    const hs_vec2 size = world->assets.measure_text(world->assets.user, label, width);
    world->running_callbacks--;
    return size;
}

static bool measure_image(void *user, const char *path, hs_image *out) {
    hs_world *world = user;
    world->running_callbacks++;
    const bool measured = world->assets.measure_image(world->assets.user, path, out);
    world->running_callbacks--;
    return measured;
}

static const char *find_font(void *user, bool bold) {
    hs_world *world = user;
    world->running_callbacks++;
    const char *path = world->assets.find_font(world->assets.user, bold);
    world->running_callbacks--;
    return path;
}

hs_logger hs_counted_logger(hs_world *world) {
    return (hs_logger){.warn = world->logger.warn ? warn : NULL, .user = world};
}

hs_assets hs_counted_assets(hs_world *world) {
    return (hs_assets){.load_image = world->assets.load_image ? load_image : NULL,
                       .measure_text = world->assets.measure_text ? measure_text : NULL,
                       .measure_image = world->assets.measure_image ? measure_image : NULL,
                       .find_font = world->assets.find_font ? find_font : NULL,
                       .user = world};
}

hs_status hs_world_may_change(hs_world *world) {
    if (world->running_callbacks == 0)
        return HS_OK;
    return WORLD_REFUSE(world, "the world cannot change inside a callback of a raycaster, its logger or its assets");
}
