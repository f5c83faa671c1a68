// Writing out prefab instances: copy the source's objects, apply the overrides, and drop what is removed.
#include "unity/importer.h"

#include "core/error.h"
#include "unity/omissions/omissions.h"
#include "unity_files/memo.h"
#include "unity_files/overrides.h"

enum { MOST_OBJECTS = 8000000, MOST_LIST_ITEMS = 4000000, DEEPEST_PREFAB = 64 };

// One file while its instances are being written out.
typedef struct expander {
    hs_importer *importer;
    hs_expansion *out;
    const char *name;
    uint32_t file;
    hs_unity_objects written;
    hs_map instance_by_id; // to its place in `instances`
    hs_map written_out;    // the old instances whose objects the file holds in full
    HS_ARRAY(struct instance) instances;
    int depth;
} expander;

typedef struct instance {
    const hs_unity_object *object;
    const hs_expansion *source; // null if it is missing
    const char *source_path, *source_guid;
    uint32_t number;      // in the ledger
    uint32_t first, root; // of its copies
} instance;

static hs_status expand_file(hs_importer *importer, hs_input input, int depth, hs_expansion *out);

static hs_status add_expansion(hs_importer *importer, hs_expansion **out) {
    *out = hs_arena_allocate(&importer->arena, sizeof **out);
    if (!*out)
        return HS_ERROR_MEMORY;
    **out = (hs_expansion){.root = HS_NONE};
    return HS_PUSH(importer->allocator, &importer->expansions, *out);
}

static hs_status load_source(const expander *e, const char *path, hs_expansion *out, hs_text *bytes, hs_text *shown) {
    hs_shown_path(e->importer, path, shown);
    HS_TRY(hs_text_status(shown));
    if (hs_ends_with(path, ".prefab") && hs_path_is_file(path))
        HS_TRY(hs_read_scene_or_prefab(e->importer->project, shown->chars, bytes, e->importer->error));
    out->finished =
        !bytes->length || !hs_is_unity_text(bytes->chars, bytes->length); // a model, or binary: it stays empty
    return out->finished
               ? HS_OK
               : expand_file(e->importer, (hs_input){shown->chars, bytes->chars, bytes->length}, e->depth + 1, out);
}

static hs_status find_source(const expander *e, instance *made) {
    hs_importer *importer = e->importer;
    const hs_value *reference =
        hs_u_field(made->object, u_has(made->object, U_m_SourcePrefab) ? U_m_SourcePrefab : U_m_ParentPrefab);
    const char *guid = hs_u_text(hs_u_member(reference, "guid"));
    const hs_source here = {e->name, made->object->line, 1};
    made->source_guid = guid;
    HS_TRY(hs_project_find_anywhere(importer->project, guid, &made->source_path));
    if (!made->source_path)
        return HS_OK;
    const uint32_t known = hs_map_get(&importer->expansion_by_guid, hs_hash_string(guid));
    hs_expansion *source = known == HS_NONE ? NULL : importer->expansions.items[known];
    if (source && !source->finished)
        return HS_FAIL(importer->error, HS_ERROR_INVALID, here, "the prefab %s contains itself, through this instance",
                       hs_path_base(made->source_path));
    if (!source && e->depth >= DEEPEST_PREFAB)
        return HS_FAIL(importer->error, HS_ERROR_LIMIT, here, "prefabs are nested deeper than the limit of %d",
                       DEEPEST_PREFAB);
    if (!source) {
        HS_TRY(add_expansion(importer, &source));
        HS_TRY(hs_map_put(importer->allocator, &importer->expansion_by_guid, hs_hash_string(guid),
                          importer->expansions.count - 1));
        hs_text bytes = {.allocator = *importer->allocator}, shown = bytes;
        const hs_status status = load_source(e, made->source_path, source, &bytes, &shown);
        hs_text_free(&bytes);
        hs_text_free(&shown);
        HS_TRY(status);
    }
    made->source = source->root == HS_NONE ? NULL : source;
    return HS_OK;
}

// Every source is expanded and counted before anything is copied, so that a file that is too large is refused quickly.
static hs_status list_instances(expander *e) {
    const hs_allocator *allocator = e->importer->allocator;
    HS_EACH (const hs_unity_object, object, &e->written) {
        const uint64_t owner = object->class == U_GAME_OBJECT && !object->stripped
                                   ? hs_u_target(object, hs_u_field(object, U_m_PrefabInternal))
                                   : 0;
        e->out->game_objects += object->class == U_GAME_OBJECT && !object->stripped;
        if (owner)
            HS_TRY(hs_map_put(allocator, &e->written_out, owner, 1));
    }
    size_t objects = e->written.count;
    HS_EACH (const hs_unity_object, object, &e->written) {
        if (object->class != U_PREFAB_INSTANCE || hs_map_get(&e->written_out, object->id) != HS_NONE ||
            !(u_has(object, U_m_SourcePrefab) || u_has(object, U_m_ParentPrefab)))
            continue;
        instance made = {.object = object};
        HS_TRY(find_source(e, &made));
        e->out->game_objects += made.source ? made.source->game_objects : 1;
        objects += made.source ? made.source->objects.count + made.source->aliases.count : 2;
        if (e->out->game_objects > HS_MAX_NODES || e->importer->object_count + objects > MOST_OBJECTS)
            return HS_FAIL(e->importer->error, HS_ERROR_LIMIT, ((hs_source){e->name, object->line, 1}),
                           "with its prefabs expanded, this is over the limit of 1,000,000 nodes or 8,000,000 objects");
        HS_TRY(HS_PUSH(allocator, &e->instances, made));
        HS_TRY(hs_map_put(allocator, &e->instance_by_id, object->id, e->instances.count - 1));
    }
    e->importer->object_count += objects;
    return HS_RESERVE(allocator, &e->out->objects, objects);
}

static int64_t nested_address(const instance *made, int64_t address) {
    return (made->object->address ^ address) & INT64_MAX;
}

static hs_status copy_source(const expander *e, instance *made, uint64_t salt) {
    hs_expansion *out = e->out;
    HS_EACH (const hs_unity_object, original, &made->source->objects) {
        hs_unity_object *copy = &out->objects.items[out->objects.count++];
        *copy = *original;
        copy->id ^= salt;
        copy->salt ^= salt;
        copy->address = nested_address(made, original->address);
        copy->source_address = original->address;
        copy->identity = hs_hash_combine(made->object->identity, original->identity);
        copy->instance = made->number;
        copy->owns_fields = false;
        copy->level++;
    }
    HS_EACH (const hs_unity_alias, alias, &made->source->aliases)
        HS_TRY(HS_PUSH(
            e->importer->allocator, &out->aliases,
            (hs_unity_alias){alias->id ^ salt, nested_address(made, alias->address), made->first + alias->object}));
    made->root = made->first + made->source->root;
    return HS_OK;
}

// A GameObject and a transform stand in for a source that is not there, since real children may hang under it.
static hs_status make_placeholder(const expander *e, hs_overrider *o, instance *made, uint64_t salt) {
    hs_importer *importer = e->importer;
    hs_unity_object *pair = &e->out->objects.items[made->first];
    e->out->objects.count += 2;
    pair[0] = pair[1] = (hs_unity_object){.identity = made->object->identity,
                                          .file = e->file,
                                          .line = made->object->line,
                                          .instance = made->number,
                                          .stand_in = true};
    pair[0].id = salt;
    pair[0].class = U_GAME_OBJECT;
    pair[0].missing = true;
    pair[0].is_model = made->source_path && !hs_ends_with(made->source_path, ".prefab");
    pair[1].id = salt + 1;
    pair[1].class = U_TRANSFORM;
    made->root = made->first + 1;
    const char *file = made->source_path ? hs_path_base(made->source_path) : "Missing Prefab";
    const char *name = hs_arena_string(&importer->arena, file,
                                       strrchr(file, '.') ? (size_t)(strrchr(file, '.') - file) : strlen(file));
    HS_TRY(name ? hs_override(o, pair, "m_Name", (hs_value){.text = name}) : HS_ERROR_MEMORY);
    return hs_override_reference(o, &pair[1], "m_GameObject", salt);
}

// The copy of the source object that a reference names, or HS_NONE.
static uint32_t find_copy(const instance *made, const hs_value *reference) {
    const uint64_t address = (uint64_t)hs_u_int64(hs_u_member(reference, "fileID"), 0);
    const uint32_t place = made->source ? hs_map_get(&made->source->by_address, address) : HS_NONE;
    return place == HS_NONE ? HS_NONE : made->first + place;
}

// With no source to look in, the root's overrides are told by their paths: only a root always has these two.
static uint32_t find_in_placeholder(const instance *made, const hs_value *modifications, const hs_value *target) {
    const int64_t address = hs_u_int64(hs_u_member(target, "fileID"), 0);
    bool seen[2] = {false, false};
    for (uint32_t i = 0; hs_u_item(modifications, i) && i < 1000; i++) {
        const char *path = hs_u_text(hs_u_member(hs_u_item(modifications, i), "propertyPath"));
        int which = -1;
        if (path && strcmp(path, "m_Name") == 0)
            which = 0;
        else if (path && (strcmp(path, "m_LocalRotation.w") == 0 || strcmp(path, "m_RootOrder") == 0))
            which = 1;
        if (which < 0 || seen[which])
            continue;
        seen[which] = true;
        if (hs_u_int64(hs_u_member(hs_u_member(hs_u_item(modifications, i), "target"), "fileID"), 0) == address)
            return made->first + (uint32_t)which;
    }
    return HS_NONE;
}

static hs_status apply_override(const expander *e, hs_overrider *o, const instance *made, const hs_value *all,
                                const hs_value *one) {
    const hs_value *target = hs_u_member(one, "target"), *reference = hs_u_member(one, "objectReference"),
                   *value = hs_u_member(one, "value");
    const char *path = hs_u_text(hs_u_member(one, "propertyPath"));
    const uint32_t place = made->source ? find_copy(made, target) : find_in_placeholder(made, all, target);
    if (place == HS_NONE || !path)
        return HS_OK;
    hs_unity_object *object = &e->out->objects.items[place];
    if (!made->source && strncmp(path, "m_Anchor", strlen("m_Anchor")) == 0 && object->class == U_TRANSFORM)
        object->class = U_RECT_TRANSFORM;
    const hs_value *chosen = hs_u_int64(hs_u_member(reference, "fileID"), 0) != 0 ? reference : value;
    o->at = chosen ? chosen->at : one->at;
    if (hs_u_target(made->object, reference))
        return hs_override_reference(o, object, path, hs_u_target(made->object, reference));
    return hs_override(o, object, path, chosen ? *chosen : (hs_value){.text = ""});
}

static void remove_listed(const expander *e, const instance *made, const hs_value *list) {
    for (uint32_t i = 0; hs_u_item(list, i); i++) {
        const uint32_t place = find_copy(made, hs_u_item(list, i));
        if (place != HS_NONE)
            e->out->objects.items[place].removed = true;
    }
}

static hs_status write_out(const expander *e, instance *made) {
    hs_importer *importer = e->importer;
    const uint64_t salt = hs_hash_combine(made->object->id, e->file);
    const hs_value *modification = hs_u_field(made->object, U_m_Modification),
                   *overrides = hs_u_member(modification, "m_Modifications");
    const hs_saved_instance saved = {
        .id = made->object->address, .source_guid = made->source_guid, .file = e->file, .line = made->object->line};
    HS_TRY(HS_PUSH(importer->allocator, &importer->ledger->instances, saved));
    made->number = importer->ledger->instances.count;
    hs_overrider *o = &(hs_overrider){
        .keys = &importer->keys, .arena = &importer->arena, .instance = made->number, .at = {saved.line, 1}};
    made->first = e->out->objects.count;
    HS_TRY(made->source ? copy_source(e, made, salt) : make_placeholder(e, o, made, salt));
    for (uint32_t i = 0; hs_u_item(overrides, i); i++) {
        HS_TRY(apply_override(e, o, made, overrides, hs_u_item(overrides, i)));
        if (importer->list_items + o->list_items > MOST_LIST_ITEMS)
            return HS_FAIL(importer->error, HS_ERROR_LIMIT, ((hs_source){e->name, made->object->line, 1}),
                           "the arrays that prefab overrides make are over the limit of 4,000,000 items");
    }
    importer->list_items += o->list_items;
    remove_listed(e, made, hs_u_member(modification, "m_RemovedComponents"));
    remove_listed(e, made, hs_u_member(modification, "m_RemovedGameObjects"));
    hs_unity_object *root = &e->out->objects.items[made->root];
    const uint64_t parent = hs_u_target(made->object, hs_u_member(modification, "m_TransformParent"));
    root->level = 0;
    if (parent)
        HS_TRY(hs_override_reference(o, root, "m_Father", parent));
    // The scene's list of roots names an instance by its own id.
    return HS_PUSH(importer->allocator, &e->out->aliases,
                   (hs_unity_alias){made->object->id, made->object->address, made->root});
}

static hs_status add_alias(const expander *e, const hs_unity_object *stripped) {
    const bool is_old = u_has(stripped, U_m_PrefabInternal) && !u_has(stripped, U_m_PrefabInstance);
    const uint32_t known =
        hs_map_get(&e->instance_by_id,
                   hs_u_target(stripped, hs_u_field(stripped, is_old ? U_m_PrefabInternal : U_m_PrefabInstance)));
    if (known == HS_NONE)
        return HS_OK;
    const instance *made = &e->instances.items[known];
    const hs_unity_key original =
        u_has(stripped, U_m_PrefabParentObject) ? U_m_PrefabParentObject : U_m_CorrespondingSourceObject;
    uint32_t place = find_copy(made, hs_u_field(stripped, original));
    if (place == HS_NONE && u_is_transform(stripped)) // somewhere in a model: its children stay with the instance
        place = made->root;
    else if (place == HS_NONE && !made->source && stripped->class == U_GAME_OBJECT)
        place = made->first;
    return place == HS_NONE ? HS_OK
                            : HS_PUSH(e->importer->allocator, &e->out->aliases,
                                      (hs_unity_alias){stripped->id, stripped->address, place});
}

static hs_status map_addresses(const expander *e) {
    hs_expansion *out = e->out;
    HS_TRY(hs_map_reserve(e->importer->allocator, &out->by_address, (size_t)out->objects.count + out->aliases.count));
    HS_EACH (const hs_unity_alias, alias, &out->aliases)
        HS_TRY(hs_map_put(e->importer->allocator, &out->by_address, (uint64_t)alias->address, alias->object));
    // Backwards, so that the file's own objects win any clash.
    for (uint32_t i = out->objects.count; i-- > 0;)
        HS_TRY(hs_map_put(e->importer->allocator, &out->by_address, (uint64_t)out->objects.items[i].address, i));
    return HS_OK;
}

static void order_additions(const expander *e, const instance *made) {
    const hs_value *added = hs_u_member(hs_u_field(made->object, U_m_Modification), "m_AddedGameObjects");
    for (uint32_t i = 0; hs_u_item(added, i); i++) {
        const uint32_t place =
            hs_map_get(&e->out->by_address, hs_u_target(made->object, hs_u_member(hs_u_item(added, i), "addedObject")));
        const int64_t index = hs_u_int64(hs_u_member(hs_u_item(added, i), "insertIndex"), -1);
        if (place == HS_NONE)
            continue;
        e->out->objects.items[place].added_order = (int)i + 1;
        e->out->objects.items[place].insert_index = index >= 0 && index < HS_MAX_NODES ? (int)index + 1 : 0;
    }
}

// Unity itself lets a stale reference through, so that one is no reason to fail a run.
static hs_status omit_object(void *importer, hs_lost_object lost) {
    hs_omission omission = {.kind = HS_OMITTED_OBJECT,
                            .cause = HS_OMISSION_MISSING,
                            .weight = HS_OMISSION_NOTABLE,
                            .source = lost.source,
                            .key = hs_hash_combine(lost.id, hs_hash_string(hs_path_base(lost.source.file)))};
    if (!lost.fault)
        return hs_omit(importer, omission, "this object refers to one that is not in the file");
    omission.cause = HS_OMISSION_UNREADABLE;
    omission.weight = HS_OMISSION_GRAVE;
    omission.may_hold_controls = true;
    return hs_omit(importer, omission, "this object is skipped: %s", lost.fault);
}

static hs_status expand(expander *e, hs_input input) {
    hs_importer *importer = e->importer;
    hs_expansion *out = e->out;
    HS_TRY(hs_add_unity_file(importer, input, &e->file));
    HS_TRY(hs_is_foreign_file(importer, input.name, &importer->ledger->files.items[e->file - 1].is_foreign));
    hs_memo *memo = NULL;
    if (e->depth > 0)
        HS_TRY(hs_memo_for_file(importer->project, input.name, &memo));
    const hs_unity_reader reader = {.arena = &importer->arena,
                                    .memo = memo,
                                    .keys = &importer->keys,
                                    .lose = omit_object,
                                    .user = importer,
                                    .error = importer->error,
                                    .unread_ids = &importer->unread_ids};
    HS_TRY(hs_read_unity_file(&reader, input, e->file, &e->written));
    HS_TRY(list_instances(e));
    HS_EACH (const hs_unity_object, object, &e->written)
        if (!object->stripped && object->class != U_PREFAB_INSTANCE)
            out->objects.items[out->objects.count++] = *object;
    HS_EACH (instance, made, &e->instances)
        HS_TRY(write_out(e, made));
    HS_EACH (const hs_unity_object, object, &e->written)
        if (object->stripped)
            HS_TRY(add_alias(e, object));
    if (e->depth > 0 || e->instances.count > 0)
        HS_TRY(map_addresses(e));
    HS_EACH (const instance, made, &e->instances)
        order_additions(e, made);
    for (uint32_t i = 0; i < out->objects.count && out->root == HS_NONE; i++)
        if (u_is_transform(&out->objects.items[i]) &&
            !hs_u_target(&out->objects.items[i], hs_u_field(&out->objects.items[i], U_m_Father)))
            out->root = i;
    out->finished = true;
    return HS_OK;
}

static hs_status expand_file(hs_importer *importer, hs_input input, int depth, hs_expansion *out) {
    expander e = {.importer = importer, .out = out, .name = input.name, .depth = depth};
    const hs_status status = expand(&e, input);
    HS_RELEASE(importer->allocator, &e.written);
    HS_RELEASE(importer->allocator, &e.instances);
    hs_map_free(importer->allocator, &e.instance_by_id);
    hs_map_free(importer->allocator, &e.written_out);
    return status;
}

hs_status hs_expand_prefabs(hs_importer *importer, hs_input input) {
    hs_expansion *opened;
    HS_TRY(add_expansion(importer, &opened));
    return expand_file(importer, input, 0, opened);
}
