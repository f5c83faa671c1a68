// A world's life: building it, building it again, and its settings.
#include "world/world.h"

#include "scene/names.h"
#include "scene/validate.h"

hs_world_def hs_world_def_defaults(void) {
    return (hs_world_def){.width = 1280, .height = 720};
}

hs_world_def hs_world_def_of(const hs_world *world) {
    const hs_scene *scene = world_scene(world);
    return (hs_world_def){.document = world->document,
                          .width = (int)scene->screen.x,
                          .height = (int)scene->screen.y,
                          .portable = scene->path == HS_PATH_PORTABLE,
                          .start = world->start.starts_game,
                          .steps = world->start.steps.items,
                          .step_count = world->start.steps.count,
                          .game = hs_world_setup(world)};
}

static void free_run(hs_world *world, hs_run *run) {
    if (!run)
        return;
    HS_RELEASE(&world->allocator, &run->spawners);
    HS_RELEASE(&world->allocator, &run->spawner_roster.slots);
    hs_behaviour_free(&run->behaviour);
    hs_picker_free(&run->picker);
    hs_physics_free(&run->physics);
    hs_layout_free(&run->layout);
    hs_scene_free(&run->scene);
    hs_free(&world->allocator, run, sizeof *run);
}

// `surroundings` gives the screen and what the caller provides. Free the run even if this fails.
static hs_status make_run(hs_world *world, const hs_scene *surroundings, hs_run **out) {
    hs_run *run = *out = hs_allocate_zeroed(&world->allocator, sizeof *run);
    if (!run)
        return HS_ERROR_MEMORY;
    run->scene = (hs_scene){.screen = surroundings->screen,
                            .fonts = world->document->fonts,
                            .assets = surroundings->assets,
                            .logger = surroundings->logger,
                            .path = surroundings->path};
    run->layout.scene = run->physics.scene = &run->scene;
    run->picker = (hs_picker){.world = world, .scene = &run->scene, .layout = &run->layout, .physics = &run->physics};
    run->picker.running_callbacks = &world->running_callbacks;
    hs_game *game = world->start.starts_game ? world->document->game : NULL;
    run->behaviour = (hs_behaviour){.scene = &run->scene,
                                    .layout = &run->layout,
                                    .scratch = &world->scratch,
                                    .log = &world->calls,
                                    .is_started = world->start.starts_game && !game};
    HS_TRY(hs_scene_init(&run->scene, &world->document->graph));
    HS_TRY(hs_physics_init(&run->physics, &run->scene));
    return game ? game->create_runtime(game, world, run, &run->behaviour.runtime) : HS_OK;
}

static hs_status check_screen(int width, int height, hs_error *error) {
    if (width < 1 || height < 1)
        return HS_FAIL(error, HS_ERROR_INVALID, HS_NOWHERE, "the screen must be at least 1x1, not %dx%d", width,
                       height);
    if (width > HS_MAX_SCREEN_SIDE || height > HS_MAX_SCREEN_SIDE)
        return HS_FAIL(error, HS_ERROR_LIMIT, HS_NOWHERE, "a screen of %dx%d is over the limit of 16,384 a side", width,
                       height);
    return HS_OK;
}

static hs_status start_world(hs_world *world, const hs_world_def *def) {
    if (def->document)
        world->document = hs_document_retain(def->document);
    else
        HS_TRY(hs_document_create(world->allocator, &world->document));
    world->logger = def->logger;
    world->assets = def->assets;
    const hs_scene surroundings = {.screen = {(float)def->width, (float)def->height},
                                   .assets = hs_counted_assets(world),
                                   .logger = hs_counted_logger(world),
                                   .path = def->portable ? HS_PATH_PORTABLE : best_vector_path()};
    world->start.starts_game = def->start;
    for (size_t i = 0; i < def->step_count; i++)
        HS_TRY(hs_world_keep_step(world, def->steps[i].kind, def->steps[i].node ? def->steps[i].node : ""));
    HS_TRY(hs_world_keep_setup(world, &def->game));
    HS_TRY(make_run(world, &surroundings, &world->run));
    return hs_world_begin(world);
}

static hs_status create(const hs_world_def *def, const hs_world *neighbour, hs_world **out, hs_error *error) {
    *out = NULL;
    HS_TRY(check_screen(def->width, def->height, error));
    const hs_allocator allocator = def->document ? def->document->graph.allocator : def->allocator;
    hs_world *world = hs_allocate_zeroed(&allocator, sizeof *world);
    if (!world)
        return hs_error_finish(error, HS_ERROR_MEMORY);
    world->allocator = world->scratch.allocator = allocator;
    world->calls = (hs_call_log){.strings.allocator = allocator, .frame = 1};
    world->start.paths.allocator = allocator;
    world->era = 1;
    world->neighbour = neighbour;
    const hs_status status = start_world(world, def);
    if (status != HS_OK && error && world->error.status == status)
        *error = world->error;
    if (status == HS_OK)
        *out = world;
    else
        hs_world_destroy(world);
    return hs_error_finish(error, status);
}

hs_status hs_world_create(const hs_world_def *def, hs_world **out, hs_error *error) {
    return create(def, NULL, out, error);
}

hs_status hs_world_create_beside(const hs_world *neighbour, const hs_world_def *def, hs_world **out) {
    return create(def, neighbour, out, NULL);
}

hs_status hs_world_start_late(hs_world *world) {
    world->start.starts_game = true;
    return hs_world_reset(world);
}

void hs_world_destroy(hs_world *world) {
    if (!world || hs_world_may_change(world) != HS_OK)
        return;
    const hs_allocator allocator = world->allocator;
    free_run(world, world->run);
    hs_pointer_free(&allocator, &world->pointer);
    HS_RELEASE(&allocator, &world->early_events);
    hs_call_log_free(&world->calls);
    hs_start_free(world);
    HS_RELEASE(&allocator, &world->exits_by_reset);
    hs_hit_list_free(&world->described.hits);
    hs_arena_free(&world->scratch);
    hs_document_release(world->document);
    hs_free(&allocator, world, sizeof *world);
}

// Events that have been or will be given may name nodes that the new run does not have.
static hs_status carry_paths(const hs_scene *old, hs_scene *fresh, hs_text *path) {
    HS_EACH (const hs_last_path, last, &old->last_paths.list)
        HS_TRY(hs_scene_keep_last_path(fresh, (hs_node){.serial = last->serial}, last->path));
    HS_EACH_NODE (slot, &old->graph, 0) {
        if (!scene_state(old, slot)->in_events)
            continue;
        if (scene_slot(fresh, scene_handle(old, slot))) {
            scene_state(fresh, slot)->in_events = true;
            continue;
        }
        hs_text_clear(path);
        hs_names_path(&old->graph, slot, path);
        HS_TRY(hs_text_status(path));
        HS_TRY(hs_scene_keep_last_path(fresh, scene_handle(old, slot), hs_text_chars(path)));
    }
    return HS_OK;
}

static hs_status carry_over(hs_world *world, hs_run *old, hs_run *fresh) {
    hs_graph *graph = &fresh->scene.graph;
    if (graph->last_serial < old->scene.graph.last_serial) // so that no old handle answers for a new node
        graph->last_serial = old->scene.graph.last_serial;
    HS_EACH (const hs_raycaster, custom, &old->picker.custom)
        if (scene_slot(&old->scene, custom->node))
            HS_TRY(hs_picker_enable(&fresh->picker, custom));
    HS_TRY(hs_names_count(&old->scene.graph));
    hs_text path = {.allocator = world->allocator};
    const hs_status status = carry_paths(&old->scene, &fresh->scene, &path);
    hs_text_free(&path);
    HS_TRY(status);
    return HS_RESERVE(&world->allocator, &world->exits_by_reset,
                      (size_t)world->exits_by_reset.count + old->physics.pairs.count);
}

hs_status hs_world_reset(hs_world *world) {
    HS_TRY(hs_world_may_change(world));
    hs_run *old = world->run, *fresh;
    hs_status status = make_run(world, &old->scene, &fresh);
    if (status == HS_OK)
        status = carry_over(world, old, fresh);
    if (status == HS_OK) {
        world->run = fresh;
        world->era++;
        status = hs_world_begin(world);
    }
    if (status != HS_OK) {
        world->run = old;
        free_run(world, fresh);
        return world_finish(world, status);
    }
    HS_EACH (const hs_overlap, pair, &old->physics.pairs)
        world->exits_by_reset.items[world->exits_by_reset.count++] =
            hs_exit_event(&old->scene.graph.settings, pair, HS_EXIT_DESTROYED, old->physics.step_count + 1);
    fresh->physics.events = old->physics.events;
    old->physics.events = (hs_trigger_log){0};
    free_run(world, old);
    world->carried_steps = 0;
    return HS_OK;
}

static void swap_with_parked(hs_world *world, hs_parked_run *parked) {
    hs_start *start = &world->start;
    const hs_parked_run present = {.run = world->run,
                                   .era = world->era,
                                   .edit_count = start->edit_count,
                                   .was_left = start->was_left,
                                   .start = start->checkpoint,
                                   .ways = start->ways};
    world->run = parked->run;
    world->era = parked->era;
    start->edit_count = parked->edit_count;
    start->was_left = parked->was_left;
    start->checkpoint = parked->start;
    start->ways = parked->ways;
    world->revision++;
    *parked = present;
}

hs_status hs_world_park_run(hs_world *world, hs_parked_run *out) {
    *out = (hs_parked_run){.era = world->era + 1};
    hs_status status = make_run(world, world_scene(world), &out->run);
    if (status == HS_OK)
        status = carry_over(world, world->run, out->run);
    if (status != HS_OK) {
        hs_parked_run_free(world, out);
        return status;
    }
    swap_with_parked(world, out);
    const bool was_unheard = world->calls.is_unheard;
    world->calls.is_unheard = true;
    status = hs_world_begin(world);
    world->calls.is_unheard = was_unheard;
    if (status != HS_OK)
        hs_world_take_up_run(world, out);
    return status;
}

void hs_world_take_up_run(hs_world *world, hs_parked_run *parked) {
    hs_graph *graph = &parked->run->scene.graph;
    if (graph->last_serial < world_scene(world)->graph.last_serial) // so that no old handle answers for a new node
        graph->last_serial = world_scene(world)->graph.last_serial;
    swap_with_parked(world, parked);
    hs_parked_run_free(world, parked);
}

void hs_parked_run_free(hs_world *world, hs_parked_run *parked) {
    hs_ways_free(&parked->ways, &world->allocator);
    hs_checkpoint_free(&parked->start, &world->allocator);
    free_run(world, parked->run);
    *parked = (hs_parked_run){0};
}

const hs_error *hs_world_error(const hs_world *world) {
    return &world->error;
}

const hs_document *hs_world_document(const hs_world *world) {
    return world->document;
}

hs_settings hs_world_settings(const hs_world *world) {
    return world_scene(world)->graph.settings;
}

hs_status hs_world_set_settings(hs_world *world, const hs_settings *settings) {
    HS_TRY(hs_world_may_change(world));
    hs_graph *graph = &world_scene(world)->graph;
    const hs_reader reader = {.error = &world->error, .arena = &world->scratch};
    HS_TRY(hs_validate_fields(&reader, graph, &hs_settings_table, settings));
    HS_TRY(hs_world_settle(world));
    HS_TRY(world_finish(world, hs_document_unshare(&world->document)));
    if (settings->trigger_rules != graph->settings.trigger_rules)
        hs_scene_relist_subtree(world_scene(world), 0);
    graph->settings = *settings;
    for (int a = 0; a < HS_LAYER_COUNT; a++) { // ignoring goes both ways
        for (int b = 0; b < HS_LAYER_COUNT; b++) {
            graph->settings.ignore_collisions[b] |= (settings->ignore_collisions[a] >> b & 1) << a;
            graph->settings.ignore_collisions2d[b] |= (settings->ignore_collisions2d[a] >> b & 1) << a;
        }
    }
    world->document->graph.settings = graph->settings;
    world->revision++;
    return world_finish(world, hs_physics_restart(&world->run->physics));
}

hs_status hs_world_set_sorting_layers(hs_world *world, const char *const *names, size_t count) {
    HS_TRY(hs_world_may_change(world));
    hs_scene_relist_subtree(world_scene(world), 0);
    hs_status status = hs_document_unshare(&world->document);
    if (status == HS_OK)
        status = hs_graph_set_sorting_layers(&world->document->graph, names, count, HS_NOWHERE, &world->error);
    if (status == HS_OK)
        status = hs_graph_set_sorting_layers(&world_scene(world)->graph, names, count, HS_NOWHERE, &world->error);
    return world_finish(world, status);
}

const char *hs_world_sorting_layer_name(const hs_world *world, int sorting_layer) {
    const hs_graph *graph = &world_scene(world)->graph;
    const int64_t place = (int64_t)sorting_layer + hs_graph_find_sorting_layer(graph, "Default");
    return place >= 0 && place < graph->sorting_layers.count ? graph->sorting_layers.items[place] : "";
}

hs_vec2 hs_world_screen(const hs_world *world) {
    return world_scene(world)->screen;
}

hs_status hs_world_resize(hs_world *world, int width, int height) {
    HS_TRY(hs_world_may_change(world));
    HS_TRY(check_screen(width, height, &world->error));
    hs_layout_resize(&world->run->layout, (hs_vec2){(float)width, (float)height});
    return HS_OK;
}

void hs_world_spare_inactive(hs_world *world, bool spares) {
    world->spares_inactive = spares;
    if (!spares)
        hs_layout_catch_up(&world->run->layout);
}
