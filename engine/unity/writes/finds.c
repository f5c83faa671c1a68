// The stack of finds, and the searches that go through a whole stage.
#include "unity/writes/follow.h"

#include "unity/code/builtins.h"

#include <string.h>

enum {
    MOST_WORK_OF_A_QUESTION = 400000,
    MOST_FINDS = 100000,
    LARGE_SEARCH = 16, // finds
};

bool hs_find_is_a(const hs_find *find, const char *class) {
    const bool is_object = find->kind == HS_FOUND_GAME_OBJECT || find->kind == HS_FOUND_COMPONENT;
    return find->script ? hs_class_is_a(find->script, class) : is_object && hs_builtin_is(find->name, class);
}

uint64_t hs_identity_of(const hs_find *find) {
    const bool is_file = find->kind == HS_FOUND_ASSET || find->kind == HS_FOUND_RESOURCE;
    const uint64_t class = is_file ? hs_hash_string(find->name) : (uintptr_t)find->script;
    // Each part has a large odd factor of its own, which keeps them apart at less cost than combining them in turn.
    return hs_hash_scramble((uintptr_t)find->object * 0xa0761d6478bd642fU +
                            (uintptr_t)find->inside * 0xe7037ed1a0b428dbU + class * 0x8ebc6af09c88c6e3U +
                            ((uint64_t)find->slot << 8 | find->kind) * 0x589965cc75374cc3U);
}

bool hs_is_exhausted(hs_follower *f) {
    f->work++;
    f->stage->work++;
    return f->work > MOST_WORK_OF_A_QUESTION || f->stage->work > HS_MOST_MARKING_WORK ||
           f->stage->finds.count > MOST_FINDS;
}

hs_status hs_add_find(hs_follower *f, hs_find find) {
    find.position = 0;
    return hs_is_exhausted(f) ? HS_OK : HS_PUSH(stage_allocator(f->stage), &f->stage->finds, find);
}

hs_status hs_add_finds(hs_follower *f, const hs_finds *list, hs_stretch stretch) {
    hs_finds *finds = &f->stage->finds;
    HS_TRY(HS_RESERVE(stage_allocator(f->stage), finds, (size_t)finds->count + (stretch.end - stretch.first)));
    for (uint32_t i = stretch.first; i < stretch.end && !hs_is_exhausted(f); i++) {
        finds->items[finds->count] = list->items[i];
        finds->items[finds->count++].position = 0;
    }
    return HS_OK;
}

void hs_drop_finds(hs_stage *stage, hs_stretch dropped) {
    hs_finds *finds = &stage->finds;
    if (dropped.end > dropped.first)
        memmove(&finds->items[dropped.first], &finds->items[dropped.end],
                (finds->count - dropped.end) * sizeof(hs_find));
    finds->count -= dropped.end - dropped.first;
}

hs_status hs_add_blank(hs_follower *f, cs_type *type) {
    hs_find blank = {.kind = HS_FOUND_VALUE};
    HS_TRY(hs_class_of_type(f->stage->code, type, &blank.script));
    if (!blank.script)
        return HS_OK;
    blank.name = blank.script->name;
    return hs_add_find(f, blank);
}

hs_status hs_end_answer(hs_stage *stage, hs_answers *answers, uint64_t key, uint32_t first) {
    HS_TRY(HS_PUSH(stage_allocator(stage), &answers->finds, (hs_find){.kind = HS_FOUND_NOTHING}));
    return hs_map_put(stage_allocator(stage), &answers->first_by_key, key, first);
}

// ---- Searches. Each is remembered, as a stretch of the stage's `sought`.

// Gives what a search has found before, unless that is much and has already been given for the same write.
static hs_status add_remembered(hs_follower *f, uint32_t first) {
    hs_stage *stage = f->stage;
    uint32_t end = first;
    while (end - first <= LARGE_SEARCH && stage->sought.finds.items[end].kind != HS_FOUND_NOTHING)
        end++;
    if (end - first > LARGE_SEARCH && f->write) {
        const uint64_t key = hs_hash_combine(f->write, first);
        const bool is_spared = hs_map_get(&stage->walked, key) != HS_NONE;
        f->was_spared |= is_spared;
        if (is_spared)
            return HS_OK;
        HS_TRY(hs_map_put(stage_allocator(stage), &stage->walked, key, 1));
    }
    return hs_add_finds(f, &stage->sought.finds, answer_from(&stage->sought, first));
}

static hs_status remember(hs_follower *f, uint64_t key, uint32_t first) {
    HS_TRY(hs_end_answer(f->stage, &f->stage->sought, key, first));
    return add_remembered(f, first);
}

// The class of a list's items, or of a dictionary's values.
static cs_type *innermost(cs_type *type) {
    while (type->element || (type->is_bound && type->arguments.count > 0))
        type = type->element ? type->element : type->arguments.items[type->arguments.count - 1];
    return type;
}

hs_status hs_add_instances(hs_follower *f, cs_type *type, const char *name) {
    hs_stage *stage = f->stage;
    type = type ? innermost(type) : NULL;
    if (type ? type->is_bound || (type->kind != TYPE_CLASS && type->kind != TYPE_INTERFACE) : hs_is_builtin(name))
        return HS_OK;
    const uint64_t key = type ? (uintptr_t)type : hs_hash_combine(hs_hash_string(name), HS_FOUND_COMPONENT);
    const uint32_t known = hs_map_get(&stage->sought.first_by_key, key), first = stage->sought.finds.count;
    if (known != HS_NONE)
        return add_remembered(f, known);
    if (!stage->knows_scripts)
        HS_TRY(stage->calls->add_scripts(stage, &stage->scripts));
    stage->knows_scripts = true;
    stage->work += stage->scripts.count;
    HS_EACH (const hs_find, script, &stage->scripts) {
        const bool fits = hs_class_is_a(script->script, type ? type->name : name);
        if (fits && (!type || hs_cs_type_is(stage_program(stage), script->script->type, type)))
            HS_TRY(HS_PUSH(stage_allocator(stage), &stage->sought.finds, *script));
    }
    return remember(f, key, first);
}

static bool is_called(const hs_graph *graph, uint32_t slot, const char *name, size_t length) {
    const char *own = graph_record(graph, slot)->def.name;
    return own && strncmp(own, name, length) == 0 && own[length] == '\0';
}

uint32_t hs_descend(hs_follower *f, uint32_t slot, const char *path) {
    const hs_graph *graph = f->stage->graph;
    for (size_t length; slot && *path; path += length + (path[length] == '/')) {
        length = strcspn(path, "/");
        slot = graph_entry(graph, slot)->first_child;
        for (; slot && !is_called(graph, slot, path, length); slot = graph_entry(graph, slot)->next)
            f->stage->work++;
    }
    return slot;
}

hs_status hs_add_named(hs_follower *f, const char *path) {
    hs_stage *stage = f->stage;
    path += *path == '/';
    const uint64_t key = hs_hash_combine(hs_hash_string(path), HS_FOUND_GAME_OBJECT);
    const uint32_t known = hs_map_get(&stage->sought.first_by_key, key), first = stage->sought.finds.count;
    if (known != HS_NONE)
        return add_remembered(f, known);
    const size_t length = strcspn(path, "/");
    HS_EACH_NODE (slot, stage->graph, 0) {
        stage->work++;
        const bool starts_here = is_called(stage->graph, slot, path, length);
        const uint32_t found = starts_here ? hs_descend(f, slot, path + length + (path[length] == '/')) : 0;
        if (found)
            HS_TRY(stage->calls->add_parts(stage, found, "GameObject", &stage->sought.finds));
    }
    return remember(f, key, first);
}

static void free_answers(const hs_allocator *allocator, hs_answers *answers) {
    HS_RELEASE(allocator, &answers->finds);
    hs_map_free(allocator, &answers->first_by_key);
}

void hs_free_stage(hs_stage *stage) {
    const hs_allocator *allocator = stage_allocator(stage);
    HS_RELEASE(allocator, &stage->finds);
    HS_RELEASE(allocator, &stage->scripts);
    free_answers(allocator, &stage->sought);
    free_answers(allocator, &stage->held);
    free_answers(allocator, &stage->partial);
    HS_RELEASE(allocator, &stage->partial_keys);
    HS_RELEASE(allocator, &stage->seen);
    hs_map_free(allocator, &stage->walked);
}
