// What Unity makes of a class: which of its fields it saves, and when it runs. A kit works each thing out once.
#include "unity/bindings/director.h"

#include "core/file.h"
#include "unity_files/excerpts.h"

#include <stdio.h>

// The scripts of packages that the prelude stands in for, by the GUIDs of their files.
static const struct {
    const char *guid, *type;
} package_scripts[] = {
    {"62899f850307741f2a39c98a8b639597", "UnityEngine.InputSystem.PlayerInput"},
    {"cfabb0440166ab443bba8876756fdfa9", "UnityEngine.UI.Shadow"},
    {"e19747de3f5aca642ab2be37e372fb86", "UnityEngine.UI.Outline"},
};

// ---- the lore

static void release_lore(void *block, const hs_allocator *allocator) {
    hs_lore *lore = block;
    hs_map *const maps[] = {&lore->class_by_type, &lore->type_by_script, &lore->method_by_name,
                            &lore->field_by_name, &lore->asset_by_id,    &lore->is_filled_by_name};
    for (size_t i = 0; i < HS_COUNT(maps); i++)
        hs_map_free(allocator, maps[i]);
    HS_RELEASE(allocator, &lore->classes);
    HS_RELEASE(allocator, &lore->types);
    HS_RELEASE(allocator, &lore->methods);
    HS_RELEASE(allocator, &lore->fields);
    HS_RELEASE(allocator, &lore->assets);
    HS_RELEASE(allocator, &lore->boots);
    HS_RELEASE(allocator, &lore->resources);
    hs_sprite_reader_free(&lore->sprites, allocator);
    hs_arena_free(&lore->arena);
}

static const hs_project_store STORE = {.size = sizeof(hs_lore), .release = release_lore};

static cs_member *member_of(cs_program *program, cs_type *type, const char *name) {
    return type ? hs_cs_find_member(program, type, name, CS_ANY_COUNT) : NULL;
}

hs_status hs_lore_of(hs_kit *kit, hs_lore **out) {
    void *block;
    HS_TRY(hs_project_keep(&kit->project, &STORE, &block));
    hs_lore *lore = *out = block;
    if (lore->entry)
        return hs_cs_program_status(kit->program);
    HS_TRY(hs_memo_of(&kit->project, &lore->memo));
    cs_program *program = kit->program;
    lore->arena.allocator = kit->project.arena.allocator;
    lore->object = hs_cs_find_bound_type(program, "UnityEngine.Object", NULL, 0);
    lore->game_object = hs_cs_find_bound_type(program, "UnityEngine.GameObject", NULL, 0);
    lore->component = hs_cs_find_bound_type(program, "UnityEngine.Component", NULL, 0);
    lore->behaviour = hs_cs_find_bound_type(program, "UnityEngine.MonoBehaviour", NULL, 0);
    lore->scriptable_object = hs_cs_find_bound_type(program, "UnityEngine.ScriptableObject", NULL, 0);
    lore->transform = hs_cs_find_bound_type(program, "UnityEngine.Transform", NULL, 0);
    lore->entry = hs_cs_find_bound_type(program, "Hitscope.Entry", NULL, 0);
    cs_type *job = hs_cs_find_bound_type(program, "Hitscope.Job", NULL, 0);
    lore->node = member_of(program, lore->object, "node");
    lore->asset = member_of(program, lore->object, "assetNumber");
    lore->owner = member_of(program, lore->component, "holder");
    lore->part = member_of(program, lore->component, "partNumber");
    lore->components = member_of(program, lore->game_object, "attached");
    lore->tag = member_of(program, lore->game_object, "tagName");
    lore->is_gone = member_of(program, lore->object, "isGone");
    lore->is_active = member_of(program, lore->behaviour, "isActive");
    lore->run_job = member_of(program, job, "Run");
    lore->abandon_job = member_of(program, job, "Abandon");
    lore->job_owner = member_of(program, job, "owner");
    return hs_cs_program_status(program);
}

static const hs_allocator *lore_allocator(const hs_director *d) {
    return &d->lore->arena.allocator;
}

bool hs_is_unity_object(const hs_director *d, cs_type *type) {
    return type && type->kind == TYPE_CLASS && hs_cs_type_is(d->program, type, d->lore->object);
}

// ---- saved fields

static const cs_node *attribute_of(const cs_member *field, const char *name) {
    const cs_node *own = hs_cs_member_attribute(field, name);
    return own || !field->property ? own : hs_cs_member_attribute(field->property, name);
}

static bool is_saved_alone(const hs_director *d, cs_type *type) {
    switch (type->kind) {
    case TYPE_PRIMITIVE:
        return type->primitive != CS_DECIMAL;
    case TYPE_ENUM:
    case TYPE_UNKNOWN:
        return true;
    case TYPE_CLASS:
    case TYPE_STRUCT:
        if (type->is_bound && strcmp(type->name, "String") == 0)
            return true;
        if (hs_is_unity_object(d, type))
            return true;
        return !(type->modifiers & CS_ABSTRACT) && hs_cs_type_attribute(type, "Serializable") != NULL;
    case TYPE_INTERFACE:
    case TYPE_DELEGATE:
    case TYPE_ARRAY:
    case TYPE_NULLABLE:
    case TYPE_VOID:
    case TYPE_NULL:
    case TYPE_PARAMETER:
        break;
    }
    return false;
}

// A list of what is unknown is saved too, since its length is known.
static bool is_saved_type(const hs_director *d, cs_type *type) {
    cs_type *item = hs_cs_item_type(d->program, type);
    if (!item)
        return is_saved_alone(d, type);
    return type->rank <= 1 && is_saved_alone(d, item);
}

static bool is_offered(const cs_member *field) {
    const bool is_asked_for =
        (field->modifiers & CS_PUBLIC && !field->property) || attribute_of(field, "SerializeField");
    return is_asked_for && !(field->modifiers & CS_READONLY) && !attribute_of(field, "NonSerialized");
}

static bool has_absent_base(const cs_type *type) {
    while (type && !type->absent_base)
        type = type->base;
    return type != NULL;
}

// An injector calls such a method, which stores what it is given.
static bool has_injected_method(const cs_type *type) {
    for (; type && !type->is_bound; type = type->base)
        HS_EACH (cs_member *, member, &type->members)
            if ((*member)->kind == MEMBER_METHOD && hs_cs_member_attribute(*member, "Inject"))
                return true;
    return false;
}

// A base that is not here may well save what Unity would not, as Odin's does.
static bool is_foreign(const hs_director *d, const cs_type *type, const cs_member *field) {
    static const char *const attributes[] = {"Inject", "InjectOptional", "SerializeReference", "OdinSerialize"};
    for (size_t i = 0; i < HS_COUNT(attributes); i++)
        if (attribute_of(field, attributes[i]))
            return true;
    const bool holds_service = field->type->kind == TYPE_CLASS || field->type->kind == TYPE_INTERFACE;
    if (holds_service && !field->type->is_bound && !field->owner->is_bound && !is_offered(field) &&
        has_injected_method(type))
        return true;
    return has_absent_base(type) && is_offered(field) && !is_saved_type(d, field->type) &&
           field->type->kind != TYPE_DELEGATE && !field->owner->is_bound;
}

static const char *former_name_of(hs_director *d, cs_member *field) {
    const cs_node *attribute = attribute_of(field, "FormerlySerializedAs");
    if (!attribute)
        return NULL;
    const char *name = hs_chars_of(d, hs_cs_attribute_argument(d->machine, field->owner, attribute, 0));
    return hs_arena_string(&d->lore->arena, name, strlen(name));
}

static hs_status list_fields(hs_director *d, cs_type *type, hs_class *out) {
    hs_class_field *fields = hs_arena_allocate(&d->lore->arena, (type->fields.count + 1) * sizeof *fields);
    const char **keys = (const char **)hs_arena_allocate(&d->lore->arena, (2 * type->fields.count + 1) * sizeof *keys);
    if (!fields || !keys)
        return HS_ERROR_MEMORY;
    uint32_t key_count = 0;
    HS_EACH (cs_member *, member, &type->fields) {
        const hs_class_field field = {
            .member = *member, .former_name = former_name_of(d, *member), .is_foreign = is_foreign(d, type, *member)};
        if (!field.is_foreign && !(is_offered(*member) && is_saved_type(d, (*member)->type)))
            continue;
        fields[out->field_count++] = field;
        keys[key_count++] = (*member)->name;
        if (field.former_name)
            keys[key_count++] = field.former_name;
    }
    keys[key_count] = NULL;
    out->fields = fields;
    out->keys = keys;
    return HS_OK;
}

// ---- the execution order

// The editor saves its number in the script's .meta, and that wins unless it is 0. A class inherits the attribute.
static hs_status find_order(hs_director *d, cs_type *type, int *out) {
    const char *path = type->is_bound ? NULL : hs_cs_locate(d->program, type->place).file;
    const hs_arena_mark mark = hs_arena_here(&d->scratch);
    const hs_value *meta = NULL;
    const hs_status status = path ? hs_asset_read_meta(path, "MonoImporter", &d->scratch, &meta) : HS_OK;
    *out = (int)u_member_number(meta, "executionOrder", 0);
    hs_arena_rewind(&d->scratch, mark);
    for (; type && *out == 0; type = type->base) {
        const cs_node *attribute = hs_cs_type_attribute(type, "DefaultExecutionOrder");
        if (attribute)
            *out = (int)cs_as_integer(hs_cs_attribute_argument(d->machine, type, attribute, 0));
    }
    return status;
}

static hs_status add_class(hs_director *d, cs_type *type, hs_class *out) {
    HS_TRY(list_fields(d, hs_cs_describe(d->program, type), out));
    if (hs_cs_type_is(d->program, type, d->lore->behaviour)) {
        HS_TRY(find_order(d, type, &out->order));
        out->gets_messages = !type->is_bound || hs_cs_type_attribute(type, "GetsMessages");
    }
    HS_TRY(HS_PUSH(lore_allocator(d), &d->lore->classes, *out));
    return hs_map_put(lore_allocator(d), &d->lore->class_by_type, (uintptr_t)type, d->lore->classes.count - 1);
}

hs_class hs_class_of(hs_director *d, cs_type *type) {
    const uint32_t known = hs_map_get(&d->lore->class_by_type, (uintptr_t)type);
    if (known != HS_NONE)
        return d->lore->classes.items[known];
    hs_class class = {0};
    return type && hs_went_well(d, add_class(d, type, &class)) ? class : (hs_class) { 0 };
}

// ---- types and methods by name

static cs_type *remember_type(hs_director *d, uint64_t key, cs_type *type) {
    if (hs_went_well(d, HS_PUSH(lore_allocator(d), &d->lore->types, type)))
        hs_went_well(d, hs_map_put(lore_allocator(d), &d->lore->type_by_script, key, d->lore->types.count - 1));
    return type;
}

static cs_type *find_script_type(hs_director *d, const char *guid) {
    for (size_t i = 0; i < HS_COUNT(package_scripts); i++)
        if (strcmp(package_scripts[i].guid, guid) == 0)
            return hs_cs_find_bound_type(d->program, package_scripts[i].type, NULL, 0);
    const char *path;
    if (!hs_went_well(d, hs_project_find(director_project(d), guid, &path)) || !path || !hs_ends_with(path, ".cs"))
        return NULL;
    char name[256];
    snprintf(name, sizeof name, "%.*s", (int)(strlen(hs_path_base(path)) - strlen(".cs")), hs_path_base(path));
    cs_type *type = hs_cs_type_in_file(d->program, path, name);
    return hs_is_unity_object(d, type) && !(type->modifiers & CS_ABSTRACT) ? type : NULL;
}

cs_type *hs_type_of_script(hs_director *d, const hs_value *script) {
    const char *guid = u_guid(script);
    if (!guid)
        return NULL;
    const uint64_t key = hs_hash_string(guid);
    const uint32_t known = hs_map_get(&d->lore->type_by_script, key);
    return known != HS_NONE ? d->lore->types.items[known] : remember_type(d, key, find_script_type(d, guid));
}

cs_type *hs_built_in_type(hs_director *d, const char *name) {
    static const char *const spaces[] = {"UnityEngine", "UnityEngine.UI", "UnityEngine.EventSystems",
                                         "TMPro",       "Hitscope",       "UnityEngine.Rendering"};
    const uint64_t key = hs_hash_string(name);
    const uint32_t known = hs_map_get(&d->lore->type_by_script, key);
    if (known != HS_NONE)
        return d->lore->types.items[known];
    cs_type *type = NULL;
    for (size_t i = 0; !type && i < HS_COUNT(spaces); i++) {
        char full_name[128];
        snprintf(full_name, sizeof full_name, "%s.%s", spaces[i], name);
        type = hs_cs_find_bound_type(d->program, full_name, NULL, 0);
    }
    return remember_type(d, key, type);
}

cs_member *hs_method_of(hs_director *d, cs_type *type, const char *name, int count) {
    if (!type)
        return NULL;
    const uint64_t key = hs_hash_combine(hs_hash_combine((uintptr_t)type, hs_hash_string(name)), (uint64_t)count);
    const uint32_t known = hs_map_get(&d->lore->method_by_name, key);
    if (known != HS_NONE)
        return d->lore->methods.items[known];
    cs_member *method = hs_cs_find_member(d->program, type, name, count);
    if (method && method->kind != MEMBER_METHOD)
        method = NULL;
    // A script may make up names without end, so those that lead nowhere are not all kept.
    enum { MOST_KEPT_METHODS = 100000 };
    if (d->lore->methods.count < MOST_KEPT_METHODS &&
        hs_went_well(d, HS_PUSH(lore_allocator(d), &d->lore->methods, method)))
        hs_went_well(d, hs_map_put(lore_allocator(d), &d->lore->method_by_name, key, d->lore->methods.count - 1));
    return method;
}
