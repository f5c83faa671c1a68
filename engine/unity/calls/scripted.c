// Marks what a file's scripts may change, with the objects as they are saved for a stage. See writes/writes.h.
#include "unity/calls/binder.h"

#include "unity/code/builtins.h"
#include "unity/writes/writes.h"
#include "unity_files/excerpts.h"

#include <string.h>

enum { DEEPEST_VALUE = 8 };

// Most steps lead to a node's GameObject or its Transform. Each is of nothing until it has been asked for.
typedef struct node_finds {
    hs_find game_object, transform;
} node_finds;

typedef struct saved_stage {
    hs_stage stage;
    hs_binder *binder;
    hs_slots node_by_slot;
    HS_ARRAY(node_finds) finds_by_slot;
    hs_map lacks; // each node and class for which a search has found nothing
} saved_stage;

static hs_binder *binder_of(const hs_stage *stage) {
    return ((const saved_stage *)stage)->binder;
}

static const hs_unity_node *node_at(const hs_stage *stage, uint32_t slot) {
    const saved_stage *saved = (const saved_stage *)stage;
    return &saved->binder->importer->nodes.items[saved->node_by_slot.items[slot]];
}

static const hs_allocator *finds_allocator(const hs_binder *b) {
    return &b->importer->code.shelf->arena.allocator;
}

// ---- The stage

static hs_find find_of(const hs_actor *actor) {
    return (hs_find){.kind = actor->object->class == U_GAME_OBJECT ? HS_FOUND_GAME_OBJECT : HS_FOUND_COMPONENT,
                     .slot = actor->node->slot,
                     .name = actor->class,
                     .script = actor->script && actor->script->runs ? actor->script : NULL,
                     .object = actor->object};
}

static hs_status add_scripts(hs_stage *stage, hs_finds *out) {
    hs_binder *b = binder_of(stage);
    HS_EACH (const hs_actor, actor, &b->scripts)
        if (find_of(actor).script)
            HS_TRY(HS_PUSH(finds_allocator(b), out, find_of(actor)));
    return HS_OK;
}

static hs_status add_if_of_class(hs_binder *b, const hs_unity_object *object, const char *class, hs_finds *out) {
    hs_actor actor;
    HS_TRY(hs_actor_of(b, object, &actor));
    return hs_actor_is_a(&actor, class) ? HS_PUSH(finds_allocator(b), out, find_of(&actor)) : HS_OK;
}

static hs_status add_remembered(hs_binder *b, const hs_unity_object *object, const char *class, hs_find *known,
                                hs_finds *out) {
    if (known->kind != HS_FOUND_NOTHING)
        return HS_PUSH(finds_allocator(b), out, *known);
    const uint32_t count = out->count;
    HS_TRY(add_if_of_class(b, object, class, out));
    if (out->count > count)
        *known = out->items[count];
    return HS_OK;
}

static hs_status add_parts(hs_stage *stage, uint32_t slot, const char *class, hs_finds *out) {
    hs_binder *b = binder_of(stage);
    const hs_unity_node *node = node_at(stage, slot);
    node_finds *known = &((saved_stage *)stage)->finds_by_slot.items[slot];
    if (strcmp(class, "GameObject") == 0)
        return add_remembered(b, node->game_object, class, &known->game_object, out);
    if (strcmp(class, "Transform") == 0)
        return add_remembered(b, node->transform, class, &known->transform, out);
    if (strcmp(class, "RectTransform") == 0)
        return add_if_of_class(b, node->transform, class, out);
    hs_map *lacks = &((saved_stage *)stage)->lacks;
    const uint64_t key = hs_hash_combine(hs_hash_string(class), slot);
    const uint32_t count = out->count;
    if (hs_map_get(lacks, key) != HS_NONE)
        return HS_OK;
    for (uint32_t at = node->first_component; at; at = next_component(b->importer, at))
        HS_TRY(add_if_of_class(b, importer_object(b->importer, at - 1), class, out));
    return out->count == count ? hs_map_put(b->allocator, lacks, key, 1) : HS_OK;
}

static bool holds_reference(const hs_unity_object *object, const hs_value *value, int depth) {
    for (uint32_t i = 0; value->kind != HS_VALUE_SCALAR && depth < DEEPEST_VALUE && i < value->count; i++)
        if (holds_reference(object, &value->items[i], depth + 1))
            return true;
    return hs_u_target(object, value) != 0 || u_guid(value);
}

// `out` keeps its kind of nothing if the reference leads nowhere.
static hs_status follow_reference(hs_binder *b, const hs_unity_object *holder, const hs_value *reference,
                                  hs_find *out) {
    hs_actor actor;
    HS_TRY(hs_actor_in_field(b, holder, reference, &actor));
    if (actor.object)
        *out = find_of(&actor);
    else if (!hs_u_target(holder, reference) && u_guid(reference))
        *out = (hs_find){.kind = HS_FOUND_ASSET, .name = u_guid(reference), .object = reference};
    return HS_OK;
}

// One saved value that is no list. The target of an event's call is not held, only called.
static hs_status read_item(hs_stage *stage, const hs_find *holder, cs_type *type, const hs_value *value, hs_find *out) {
    *out = (hs_find){.kind = HS_FOUND_NOTHING};
    if (value->kind != HS_VALUE_MAP || hs_u_member(value, "m_PersistentCalls"))
        return HS_OK;
    if (hs_u_member(value, "fileID"))
        return follow_reference(binder_of(stage), holder->object, value, out);
    const hs_game_class *class = NULL;
    if (holds_reference(holder->object, value, 0))
        HS_TRY(hs_class_of_type(stage->code, type, &class));
    if (class)
        *out = (hs_find){
            .kind = HS_FOUND_VALUE, .name = class->name, .script = class, .object = holder->object, .inside = value};
    return HS_OK;
}

static hs_status add_file(hs_binder *b, const hs_unity_object *holder, const char *guid, hs_finds *out) {
    const hs_find file = {.kind = HS_FOUND_ASSET,
                          .name = hs_arena_string(&b->arena, guid, strnlen(guid, HS_GUID_LENGTH)),
                          .object = holder};
    return file.name ? HS_PUSH(finds_allocator(b), out, file) : HS_ERROR_MEMORY;
}

// The first of the lines that a script's text has for a field; null if there is none.
static const char *find_lines(const char *text, const char *key) {
    for (const char *at = text; (at = strstr(at, key)) != NULL; at++)
        if (at - text >= (ptrdiff_t)strlen("\n  ") && strncmp(at - strlen("\n  "), "\n  ", strlen("\n  ")) == 0 &&
            at[strlen(key)] == ':')
            return at;
    return NULL;
}

// The importer does not parse a field that names only other files, so their GUIDs are taken from its lines.
static hs_status add_files(hs_binder *b, const hs_unity_object *script, const char *key, hs_finds *out) {
    static const char GUID_KEY[] = "guid: ";
    const size_t length = strlen(key);
    for (const hs_saved_override *override = script->overrides; override; override = override->earlier) {
        const bool is_of_field = strncmp(override->path, key, length) == 0 && strchr(".", override->path[length]);
        if (is_of_field && u_guid(&override->value))
            HS_TRY(add_file(b, script, u_guid(&override->value), out));
    }
    for (const char *line = script->text ? find_lines(script->text, key) : NULL; line;) {
        const char *end = line + strcspn(line, "\n");
        const char *comma = memchr(line, ',', (size_t)(end - line));
        if (comma && strncmp(comma + 1 + strspn(comma + 1, " "), GUID_KEY, strlen(GUID_KEY)) == 0)
            HS_TRY(add_file(b, script, strstr(comma, GUID_KEY) + strlen(GUID_KEY), out));
        const bool goes_on = strncmp(end, "\n   ", strlen("\n   ")) == 0 || strncmp(end, "\n  -", strlen("\n  -")) == 0;
        line = goes_on ? end + 1 : NULL;
    }
    return HS_OK;
}

static bool may_name_prefabs(const hs_stage *stage, const cs_member *field) {
    const cs_type *item = hs_cs_item_type(stage->code->loan.program, field->type);
    const cs_type *type = item ? item : field->type;
    const bool is_unitys_part =
        hs_builtin_is(type->name, "Component") || hs_is_listed(" GameObject Object ", type->name);
    return hs_is_saved_field(field) && (!type->is_bound || is_unitys_part);
}

static hs_status add_field(hs_stage *stage, const hs_find *holder, cs_member *field, hs_finds *out) {
    hs_binder *b = binder_of(stage);
    const hs_value *saved = hs_saved_value_of(b, holder->script, holder->object, holder->inside, field);
    if (!saved && !holder->inside && may_name_prefabs(stage, field))
        return add_files(b, holder->object, field->name, out);
    if (!saved || saved->kind == HS_VALUE_SCALAR)
        return HS_OK;
    const bool is_list = saved->kind == HS_VALUE_LIST;
    cs_type *type = is_list ? hs_cs_item_type(stage->code->loan.program, field->type) : field->type;
    for (uint32_t i = 0; is_list ? hs_u_item(saved, i) != NULL : i == 0; i++) {
        hs_find item;
        HS_TRY(read_item(stage, holder, type, is_list ? hs_u_item(saved, i) : saved, &item));
        item.position = is_list ? i + 1 : 0;
        if (item.kind != HS_FOUND_NOTHING)
            HS_TRY(HS_PUSH(finds_allocator(b), out, item));
    }
    return HS_OK;
}

static hs_status add_passed(hs_stage *stage, const hs_find *script, const cs_member *method, hs_finds *out,
                            bool *is_called) {
    hs_binder *b = binder_of(stage);
    uint32_t at = hs_map_get(&b->last_passed, passing_key(script->object, method));
    *is_called = at != HS_NONE;
    for (; at != HS_NONE; at = b->passed.items[at].earlier)
        if (b->passed.items[at].object.object)
            HS_TRY(HS_PUSH(finds_allocator(b), out, find_of(&b->passed.items[at].object)));
    return HS_OK;
}

static const char *key_of(hs_stage *stage, const hs_find *component) {
    const hs_binder *b = binder_of(stage);
    return hs_enabled_key(b, component->object, component->slot);
}

static hs_status note_making(hs_binder *b, const hs_find *prefab, const hs_scripted_change *change) {
    hs_importer *importer = b->importer;
    const uint64_t key = hs_hash_combine(hs_hash_string(prefab->name), prefab->kind);
    if (hs_map_get(&b->made_files, key) != HS_NONE)
        return HS_OK;
    HS_TRY(hs_map_put(b->allocator, &b->made_files, key, 1));
    const hs_made_file made = {.name = hs_arena_string(&importer->arena, prefab->name, strlen(prefab->name)),
                               .is_resource = prefab->kind == HS_FOUND_RESOURCE,
                               .source = {.file = hs_arena_string(&importer->arena, change->file, strlen(change->file)),
                                          .line = change->line}};
    return made.name && made.source.file ? HS_PUSH(b->allocator, &importer->ledger->made_files, made) : HS_ERROR_MEMORY;
}

static hs_status mark(hs_stage *stage, const hs_find *target, hs_scripted_change change) {
    hs_binder *b = binder_of(stage);
    change.file = change.file ? hs_shown_script(b, change.file) : NULL;
    if (!change.file)
        return HS_ERROR_MEMORY;
    return target->slot ? hs_bind_change(b, node_at(stage, target->slot), &change) : note_making(b, target, &change);
}

static const hs_stage_calls CALLS = {.add_scripts = add_scripts,
                                     .add_parts = add_parts,
                                     .add_field = add_field,
                                     .add_passed = add_passed,
                                     .key_of = key_of,
                                     .mark = mark};

// ---- Marking

static hs_status mark_all(saved_stage *saved) {
    hs_binder *b = saved->binder;
    const hs_importer *importer = b->importer;
    HS_TRY(HS_RESIZE(b->allocator, &saved->node_by_slot, importer->graph->entries.count));
    HS_TRY(HS_RESIZE(b->allocator, &saved->finds_by_slot, importer->graph->entries.count));
    for (uint32_t i = 1; i < importer->nodes.count; i++)
        if (importer->nodes.items[i].slot > 0 && importer->nodes.items[i].slot < saved->node_by_slot.count)
            saved->node_by_slot.items[importer->nodes.items[i].slot] = i;
    HS_EACH (const hs_actor, actor, &b->scripts) {
        const hs_find script = find_of(actor);
        HS_TRY(hs_mark_own_node(b, actor));
        if (script.script)
            HS_TRY(hs_mark_script(&saved->stage, &script));
        HS_TRY(hs_mark_held_nodes(b, actor));
    }
    b->is_cut_short = saved->stage.work > HS_MOST_MARKING_WORK;
    return HS_OK;
}

hs_status hs_bind_scripted(hs_binder *b) {
    saved_stage saved = {.stage = {.calls = &CALLS, .code = &b->importer->code, .graph = b->importer->graph},
                         .binder = b};
    const hs_status status = b->scripts.count > 0 ? mark_all(&saved) : HS_OK;
    if (b->importer->code.shelf)
        hs_free_stage(&saved.stage);
    HS_RELEASE(b->allocator, &saved.node_by_slot);
    HS_RELEASE(b->allocator, &saved.finds_by_slot);
    hs_map_free(b->allocator, &saved.lacks);
    return status;
}
