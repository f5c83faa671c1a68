// A director's life, and its snapshots.
#include "unity/bindings/director.h"

#include "core/assert.h"
#include "layout/screens.h"
#include "unity/bindings/bindings.h"
#include "unity/bindings/natives/natives.h"

#include <plumbing/files.h>

typedef struct snapshot {
    hs_runtime_snapshot base;
    hs_director *director;
    cs_checkpoint *heap;
    hs_scene_snapshot shelf;
    hs_timeline timeline;
    hs_game_state state;
} snapshot;

static void release_lease(hs_lease *lease) {
    if (--lease->users > 0)
        return;
    const hs_allocator allocator = lease->allocator;
    hs_map *const maps[] = {&lease->shown_by_path,        &lease->serial_by_history, &lease->delays,
                            &lease->ordered_scenes,       &lease->warned_places,     &lease->unbound_by_name,
                            &lease->missed_name_by_place, &lease->inner_folders};
    for (size_t i = 0; i < HS_COUNT(maps); i++)
        hs_map_free(&allocator, maps[i]);
    HS_RELEASE(&allocator, &lease->shown_paths);
    HS_RELEASE(&allocator, &lease->unbound);
    HS_RELEASE(&allocator, &lease->missed_names);
    hs_arena_free(&lease->strings);
    hs_return_kit(lease->kit);
    hs_free(&allocator, lease, sizeof *lease);
}

void hs_release_director(hs_runtime *runtime) {
    hs_director *d = (hs_director *)runtime;
    if (--d->users > 0)
        return;
    hs_lease *lease = d->lease;
    if (d->machine)
        hs_cs_destroy_machine(d->machine);
    hs_scene_free(&d->shelf);
    HS_RELEASE(&lease->allocator, &d->throwers);
    HS_RELEASE(&lease->allocator, &d->open_calls);
    HS_RELEASE(&lease->allocator, &d->doubts);
    HS_RELEASE(&lease->allocator, &d->switched);
    hs_map_free(&lease->allocator, &d->said);
    hs_map_free(&lease->allocator, &d->presences);
    for (size_t i = 0; i < HS_COUNT(d->texts); i++)
        hs_text_free(&d->texts[i]);
    hs_arena_free(&d->scratch);
    hs_free(&lease->allocator, d, sizeof *d);
    release_lease(lease);
}

static void release_snapshot(hs_runtime_snapshot *base) {
    snapshot *s = (snapshot *)base;
    hs_director *d = s->director;
    if (s->heap)
        hs_cs_release(d->machine, s->heap);
    hs_scene_snapshot_free(&s->shelf, director_allocator(d));
    hs_free(director_allocator(d), s, sizeof *s);
    hs_release_director(&d->runtime);
}

// Nothing builds on the shelf, so this is all that settling it takes.
static void settle_shelf(hs_director *d) {
    hs_scene_update_order(&d->shelf);
    hs_scene_forget_changes(&d->shelf);
}

hs_status hs_save_director(hs_runtime *runtime, hs_runtime_snapshot **out) {
    hs_director *d = (hs_director *)runtime;
    HS_ASSERT(runtime->depth == 0);
    snapshot *s = hs_allocate(director_allocator(d), sizeof *s);
    if (!s)
        return HS_ERROR_MEMORY;
    *s = (snapshot){.base.release = release_snapshot, .director = d, .timeline = d->timeline, .state = runtime->state};
    d->users++;
    settle_shelf(d);
    hs_status status = hs_scene_save(&d->shelf, &s->shelf);
    if (status == HS_OK)
        status = hs_cs_save(d->machine, &s->heap);
    if (status == HS_OK)
        *out = &s->base;
    else
        release_snapshot(&s->base);
    return status;
}

// If the shelf cannot be restored, the next call of the seam says so.
void hs_restore_director(hs_runtime *runtime, const hs_runtime_snapshot *base) {
    hs_director *d = (hs_director *)runtime;
    const snapshot *s = (const snapshot *)base;
    HS_ASSERT(s->director == d && runtime->depth == 0);
    hs_cs_restore(d->machine, s->heap);
    d->status = hs_scene_restore(&d->shelf, &s->shelf);
    d->timeline = s->timeline;
    runtime->state = s->state;
    d->switched.count = d->doubts.count = 0;
    d->changes_restored = director_changes(d);
    hs_begin_step(d);
}

// A world stays on the platform that it began on, whatever size its screen is given later.
static hs_platform platform_of(hs_vec2 screen) {
    const hs_screen *preset = hs_touched_preset(screen);
    return preset ? HS_PLATFORM_PHONE : HS_PLATFORM_DESKTOP;
}

// A run that a reset builds shares the lease of the run before it.
static hs_lease *lease_for(const hs_world *world, const hs_run *run) {
    const hs_runtime *before = world->run != run ? world->run->behaviour.runtime : NULL;
    hs_lease *lease =
        before ? ((const hs_director *)before)->lease : hs_allocate_zeroed(&world->allocator, sizeof *lease);
    if (!lease)
        return NULL;
    lease->allocator = lease->strings.allocator = world->allocator;
    lease->users++;
    return lease;
}

static hs_status take_kit(const hs_director *d, hs_game *game, hs_kit **out) {
    const hs_platform platform = platform_of(d->scene->screen);
    const hs_runtime *beside = d->world->neighbour ? world_runtime(d->world->neighbour) : NULL;
    hs_kit *theirs = beside ? ((const hs_director *)beside)->lease->kit : NULL;
    if (!theirs || theirs->game != game || theirs->platform != platform)
        return hs_borrow_kit(game, platform, out);
    *out = hs_share_kit(theirs);
    return HS_OK;
}

static hs_status equip(hs_director *d, hs_game *game) {
    hs_lease *lease = d->lease;
    hs_graph empty;
    hs_status status = hs_graph_init(&empty, lease->allocator);
    if (status == HS_OK)
        status = hs_scene_init(&d->shelf, &empty);
    hs_graph_free(&empty);
    HS_TRY(status);
    if (!lease->kit)
        HS_TRY(take_kit(d, game, &lease->kit));
    HS_TRY(hs_lore_of(lease->kit, &d->lore));
    lease->shows_whole_paths = hs_path_is_absolute(hs_opened_file(d));
    d->runtime.has_read_screen = lease->has_read_screen;
    d->program = lease->kit->program;
    const cs_host host = {.user = d,
                          .assumed = hs_report_assumption,
                          .passed_over = hs_report_unbound,
                          .handed = hs_doubt_handed,
                          .failed = hs_report_failure,
                          .load = hs_follow_reference,
                          .excuses_null = hs_may_be_filled_elsewhere,
                          .max_instructions = HS_MAX_INSTRUCTIONS};
    return hs_cs_create_machine(d->program, &host, &d->machine);
}

hs_status hs_create_director(hs_game *game, hs_world *world, hs_run *run, hs_runtime **out) {
    hs_lease *lease = lease_for(world, run);
    hs_director *d = lease ? hs_allocate(&world->allocator, sizeof *d) : NULL;
    if (!d) {
        if (lease)
            release_lease(lease);
        return HS_ERROR_MEMORY;
    }
    *d = (hs_director){.runtime = {.calls = &hs_director_calls, .state.time_scale = 1},
                       .users = 1,
                       .lease = lease,
                       .world = world,
                       .behaviour = &run->behaviour,
                       .scene = &run->scene,
                       .shelf = {.screen = run->scene.screen, .graph.allocator = world->allocator},
                       .scratch.allocator = world->allocator};
    for (size_t i = 0; i < HS_COUNT(d->texts); i++)
        d->texts[i].allocator = world->allocator;
    run->scene.writers = (hs_writers){.last = hs_find_last_writer, .user = d};
    *out = &d->runtime;
    return equip(d, game);
}
