// Loading and running scripts.
#include "formats/diagnose.h"
#include "world/world.h"

struct hs_script {
    hs_arena arena;
    const char *name;
    hs_value actions;
};

static hs_status read_script(hs_input input, void *user, hs_error *error) {
    hs_script *script = user;
    hs_arena_free(&script->arena);
    script->name = hs_arena_string(&script->arena, input.name, strlen(input.name));
    if (!script->name)
        return HS_ERROR_MEMORY;
    HS_TRY(hs_yaml_parse(input, &script->arena, &script->actions, error));
    const hs_reader reader = {.file = input.name, .error = error, .arena = &script->arena};
    if (hs_value_find(&script->actions, "hitscope"))
        return HS_FAIL(error, HS_ERROR_INVALID, reader_source(&reader, script->actions.at),
                       "this is a scene, but a script is needed here: a list of actions");
    return hs_check_actions(&reader, &script->actions, HS_AT_TOP);
}

static hs_status make_script(hs_input input, const hs_load_options *options, hs_script **out, hs_error *error) {
    const hs_allocator allocator = options ? options->allocator : (hs_allocator){0};
    hs_script *script = hs_allocate_zeroed(&allocator, sizeof *script);
    *out = NULL;
    if (!script)
        return hs_error_finish(error, HS_ERROR_MEMORY);
    script->arena.allocator = allocator;
    const hs_status status = hs_read_with_diagnosis(input, &allocator, read_script, script, error);
    if (status == HS_OK)
        *out = script;
    else
        hs_script_destroy(script);
    return status;
}

hs_status hs_script_load(const char *path, const hs_load_options *options, hs_script **out, hs_error *error) {
    return make_script((hs_input){.name = path}, options, out, error);
}

hs_status hs_script_parse(const char *name, const char *bytes, size_t size, const hs_load_options *options,
                          hs_script **out, hs_error *error) {
    return make_script((hs_input){name, size ? bytes : "", size}, options, out, error);
}

void hs_script_destroy(hs_script *script) {
    if (!script)
        return;
    const hs_allocator allocator = script->arena.allocator;
    hs_arena_free(&script->arena);
    hs_free(&allocator, script, sizeof *script);
}

typedef struct player {
    hs_world *world;
    hs_script_listener listener;
    hs_reader reader;
} player;

static hs_status after_frame(const player *p, hs_status status) {
    return status == HS_OK && p->listener.frame ? p->listener.frame(p->listener.user, p->world) : status;
}

static hs_status report(const player *p, const hs_action *action) {
    const hs_script_listener *listener = &p->listener;
    HS_TRY(hs_world_settle(p->world));
    if (action->kind == HS_ACTION_PICK)
        return listener->pick ? listener->pick(listener->user, p->world, action->point) : HS_OK;
    if (action->kind == HS_ACTION_LAYOUT)
        return listener->layout ? listener->layout(listener->user, p->world) : HS_OK;
    return listener->bodies ? listener->bodies(listener->user, p->world) : HS_OK;
}

static hs_status play_list(const player *p, const hs_value *list, hs_action_place place);

static hs_status play(const player *p, const hs_action *action, hs_action_place place) {
    switch (action->kind) {
    case HS_ACTION_PICK:
    case HS_ACTION_LAYOUT:
    case HS_ACTION_BODIES:
        return report(p, action);
    case HS_ACTION_FRAMES:
        for (int i = 0; i < action->count; i++)
            HS_TRY(after_frame(p, hs_world_tick(p->world)));
        return HS_OK;
    case HS_ACTION_FRAME:
    case HS_ACTION_WAIT:
        if (action->actions)
            HS_TRY(play_list(p, action->actions, HS_IN_FRAME));
        return after_frame(p, hs_world_frame(p->world, action->seconds));
    default:
        HS_TRY(hs_world_act(p->world, action, p->reader.file));
        return place == HS_AT_TOP ? after_frame(p, hs_world_tick(p->world)) : HS_OK;
    }
}

static hs_status play_list(const player *p, const hs_value *list, hs_action_place place) {
    hs_error *error = &p->world->error;
    for (uint32_t i = 0; i < list->count; i++) {
        hs_action action;
        hs_status status = hs_read_action(&p->reader, &list->items[i], place, &action);
        if (status == HS_OK)
            status = world_finish(p->world, play(p, &action, place));
        if (status != HS_OK && (error->status != status || !error->file[0]))
            hs_error_set(error, status, reader_source(&p->reader, list->items[i].at), "%s",
                         error->status == status ? error->message : hs_status_name(status));
        HS_TRY(status);
    }
    return HS_OK;
}

hs_status hs_script_run(const hs_script *script, hs_world *world, const hs_script_listener *listener) {
    HS_TRY(hs_world_may_change(world));
    const player p = {world,
                      listener ? *listener : (hs_script_listener){0},
                      {.file = script->name, .error = &world->error, .arena = &world->scratch}};
    world->error.status = HS_OK;
    return play_list(&p, &script->actions, HS_AT_TOP);
}
