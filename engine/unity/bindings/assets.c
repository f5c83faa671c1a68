// The files that scripts use: prefabs, ScriptableObjects, and the pictures, sounds and texts that stand for themselves.
// Only what the project's index lists can be named here, and each object is loaded once.
#include "unity/bindings/director.h"

#include "core/file.h"
#include "scene/structure.h"
#include "unity_files/excerpts.h"

#include <plumbing/files.h>

// The id by which files from before Unity 2018.3 name a prefab as a whole.
enum { WHOLE_PREFAB = 100100000 };

uint32_t hs_number_asset(hs_director *d, hs_asset_id asset) {
    hs_lore *lore = d->lore;
    const uint64_t file = hs_hash_string(asset.path ? asset.path : asset.guid);
    const uint64_t key = hs_hash_combine(hs_hash_combine(file, (uint64_t)asset.id), (uintptr_t)asset.wanted);
    const uint32_t known = hs_map_get(&lore->asset_by_id, key);
    if (known != HS_NONE)
        return known;
    asset.guid = NULL; // it may lie in the scratch arena
    if (asset.path && !hs_went_well(d, hs_project_guid_of(director_project(d), asset.path, &asset.guid)))
        return HS_NONE;
    const bool is_added =
        hs_went_well(d, HS_PUSH(&lore->arena.allocator, &lore->assets, asset)) &&
        hs_went_well(d, hs_map_put(&lore->arena.allocator, &lore->asset_by_id, key, lore->assets.count - 1));
    return is_added ? lore->assets.count - 1 : HS_NONE;
}

const char *hs_path_in_project(hs_director *d, const char *name) {
    hs_project_cache *project = director_project(d);
    hs_text path = {.allocator = *director_allocator(d)};
    hs_text_printf(&path, "%s/%s", project->root, name);
    const uint32_t place = hs_map_get(&project->asset_by_path, hs_hash_bytes(hs_text_chars(&path), path.length));
    hs_went_well(d, hs_text_status(&path));
    hs_text_free(&path);
    return place == HS_NONE ? NULL : project->assets.items[place].path;
}

static bool leads_into_project(hs_director *d, const char *path) {
    hs_text root = {.allocator = *director_allocator(d)}, file = root;
    const bool both_exist = hs_path_resolve(&root, director_project(d)->root) && hs_path_resolve(&file, path);
    hs_text_add(&root, "/");
    const bool is_within = both_exist && !root.failed && strncmp(hs_text_chars(&file), root.chars, root.length) == 0;
    hs_went_well(d, root.failed || file.failed ? HS_ERROR_MEMORY : HS_OK);
    hs_text_free(&root);
    hs_text_free(&file);
    return is_within;
}

// A link in a stranger's project could lead anywhere. The way to a folder is followed once for all its files.
static bool is_file_of_project(hs_director *d, const char *path) {
    const hs_path_facts facts = hs_path_look(path);
    if (!facts.is_file || facts.is_link)
        return facts.is_file && leads_into_project(d, path);
    const uint64_t folder = hs_hash_bytes(path, (size_t)(hs_path_base(path) - path));
    if (hs_map_get(&d->lease->inner_folders, folder) != HS_NONE)
        return true;
    return leads_into_project(d, path) &&
           hs_went_well(d, hs_map_put(director_allocator(d), &d->lease->inner_folders, folder, 1));
}

bool hs_read_project_file(hs_director *d, const char *path, hs_text *out) {
    hs_text_clear(out);
    if (!path || !is_file_of_project(d, path))
        return false;
    const hs_status status = hs_read_file(path, out, NULL);
    if (status == HS_ERROR_MEMORY)
        hs_went_well(d, status);
    hs_cs_charge(d->machine, (int64_t)out->length / 64);
    return status == HS_OK;
}

// ---- scenes and prefabs

static const hs_document *load_document(hs_director *d, const char *path) {
    const hs_document *document = NULL;
    hs_error error = {0};
    const hs_status status =
        hs_kit_document(d->lease->kit, hs_shown_file(d, path), &d->scene->assets, &document, &error);
    const uint64_t key = hs_hash_string(path);
    if (status == HS_ERROR_MEMORY) {
        hs_went_well(d, status);
    } else if (status != HS_OK && hs_map_get(&d->lease->warned_places, key) == HS_NONE) {
        hs_went_well(d, hs_map_put(director_allocator(d), &d->lease->warned_places, key, 1));
        hs_warn(&d->scene->logger, (hs_source){.file = error.file, .line = error.line, .column = error.column},
                "a script cannot load this: %.900s", error.message);
    }
    return status == HS_OK ? document : NULL;
}

hs_spot hs_add_file_nodes(hs_director *d, hs_scene *scene, const char *path) {
    const hs_spot root = {.scene = scene};
    const hs_document *document = is_file_of_project(d, path) ? load_document(d, path) : NULL;
    if (!document)
        return root;
    hs_copying copying = {.from = &document->graph, .is_under_canvas = true};
    const uint32_t begun = hs_begin_making(d, root, hs_hash_string(path), document->graph.node_count);
    const hs_status status = hs_scene_instantiate(scene, &copying, &d->scratch, NULL);
    hs_end_making(root, begun);
    const hs_spot first = {.scene = scene, .slot = copying.first};
    hs_copying_free(&copying, director_allocator(d));
    if (status == HS_ERROR_MEMORY)
        hs_went_well(d, status);
    hs_register_load(d, first);
    return first;
}

// The root of the prefab's one instance on the shelf.
static hs_spot shelved_root(hs_director *d, const char *path) {
    const uint32_t number = hs_number_asset(d, (hs_asset_id){.path = path});
    if (number == HS_NONE)
        return (hs_spot){.scene = &d->shelf};
    const cs_value kept = hs_cs_kept(d->machine, kept_key(HS_KEPT_ASSET, number));
    if (kept.kind == CS_LONG)
        return hs_spot_of(d, kept);
    const hs_spot root = hs_add_file_nodes(d, &d->shelf, path);
    hs_cs_keep(d->machine, kept_key(HS_KEPT_ASSET, number), cs_long(hs_handle_at(d, root)));
    return root;
}

static cs_value component_of_root(hs_director *d, hs_spot root, cs_type *wanted) {
    const cs_value arguments[] = {hs_object_at(d, root), cs_type_value(wanted)};
    if (hs_cs_type_is(d->program, d->lore->game_object, wanted))
        return arguments[0];
    return hs_enter(d, "ComponentOf", arguments, HS_COUNT(arguments));
}

static cs_value load_from_prefab(hs_director *d, const hs_asset_id *asset) {
    const hs_spot root = shelved_root(d, asset->path);
    if (!root.slot)
        return hs_cs_unknown(d->machine);
    if (asset->id == 0 || asset->id == WHOLE_PREFAB)
        return component_of_root(d, root, asset->wanted);
    const hs_saved_parts top = hs_saved_parts_of(&d->shelf.graph, root.slot);
    const hs_saved_part *aliased = top.ledger ? hs_ledger_part_of(top.ledger, (uint64_t)asset->id) : NULL;
    HS_EACH_NODE (slot, &d->shelf.graph, root.slot) {
        const hs_saved_parts parts = hs_saved_parts_of(&d->shelf.graph, slot);
        for (uint32_t i = 0; i < parts.count; i++)
            if (&parts.items[i] == aliased || (!aliased && parts.items[i].address == asset->id))
                return hs_part_at(d, (hs_spot){.scene = &d->shelf, .slot = slot}, i, asset->wanted);
    }
    // What a variant of a model names lies in the model, for which the root stands in.
    const bool is_stand_in = top.count > 0 && top.items[0].is_stand_in;
    return is_stand_in ? component_of_root(d, root, asset->wanted) : hs_cs_unknown(d->machine);
}

// ---- other files

// One object, whatever class each field that names it has. `class` tells a picture from its sprite.
static uint32_t identity_of(hs_director *d, hs_asset_id asset, int64_t id, cs_type *class) {
    return hs_number_asset(
        d, (hs_asset_id){.path = asset.path, .guid = asset.guid ? asset.guid : "", .id = id, .wanted = class});
}

static cs_value new_asset(hs_director *d, cs_type *type, uint32_t number) {
    const cs_value object = hs_cs_allocate(d->machine, type, 0);
    if (object.kind != CS_OBJECT)
        return object;
    hs_cs_keep(d->machine, kept_key(HS_KEPT_ASSET, number), object);
    hs_cs_set_field(d->machine, object, d->lore->asset, cs_int((int32_t)number + 1));
    return object;
}

// The first script is taken for the main one, unless another has the id that Unity gives to that.
static bool find_script_object(const hs_text *bytes, int64_t id, hs_asset_object *out) {
    enum { MAIN_OBJECT = 11400000 };
    bool is_found = false;
    for (hs_asset_object object = {0}; hs_asset_next(bytes, &object);) {
        const bool is_wanted = id ? object.id == id : !is_found || object.id == MAIN_OBJECT;
        if (object.class == U_SCRIPT && is_wanted) {
            *out = object;
            is_found = true;
        }
    }
    return is_found;
}

static cs_type *class_of_script_object(hs_director *d, const hs_asset_object *lines) {
    static const char *const keys[] = {"m_Script", NULL};
    const hs_arena_mark mark = hs_arena_here(&d->scratch);
    const hs_value *map;
    hs_went_well(
        d, hs_asset_parse_object(lines, (hs_asset_query){.keys = keys, .memo = d->lore->memo}, &d->scratch, &map));
    cs_type *type = hs_type_of_script(d, hs_u_member(map, "m_Script"));
    hs_arena_rewind(&d->scratch, mark);
    return type;
}

static cs_value load_script_object(hs_director *d, const hs_asset_id *asset, const hs_asset_object *lines) {
    cs_type *type = class_of_script_object(d, lines);
    if (!type)
        return asset->id == 0 && !asset->wanted->is_bound ? cs_null() : hs_cs_unknown(d->machine);
    const uint32_t number = identity_of(d, *asset, lines->id, NULL);
    if (number == HS_NONE || !hs_cs_type_is(d->program, type, asset->wanted))
        return cs_null();
    const cs_value kept = hs_cs_kept(d->machine, kept_key(HS_KEPT_ASSET, number));
    if (kept.kind == CS_OBJECT)
        return kept;
    const cs_value object = new_asset(d, type, number);
    if (object.kind != CS_OBJECT)
        return object;
    hs_cs_construct(d->machine, object);
    hs_fill_from_text(d, object, lines->start, lines->end, &(hs_origin_of_values){.path = asset->path});
    hs_enter(d, "Loaded", &object, 1);
    return object;
}

// The prelude knows which classes each kind of file can be.
static cs_value load_plain(hs_director *d, const hs_asset_id *asset) {
    const cs_value arguments[] = {hs_string_of(d, asset->path ? hs_path_base(asset->path) : NULL),
                                  cs_type_value(asset->wanted), cs_bool(asset->id != 0)};
    const cs_value class = hs_enter(d, "ClassOfFile", arguments, HS_COUNT(arguments));
    if (class.kind != CS_TYPE)
        return class.kind == CS_NULL ? class : hs_cs_unknown(d->machine);
    enum { IDS_FOR_EACH_CLASS = 100000 }; // a file's main object has the first of its class's
    const bool is_main = asset->path && asset->id > 0 && asset->id < INT32_MAX && asset->id % IDS_FOR_EACH_CLASS == 0;
    const uint32_t number = identity_of(d, *asset, is_main ? 0 : asset->id, class.type);
    if (number == HS_NONE)
        return cs_null();
    const cs_value kept = hs_cs_kept(d->machine, kept_key(HS_KEPT_ASSET, number));
    return kept.kind == CS_OBJECT ? kept : new_asset(d, class.type, number);
}

static cs_value load_from_text(hs_director *d, const hs_asset_id *asset) {
    hs_text bytes = {.allocator = *director_allocator(d)};
    hs_asset_object lines;
    cs_value object;
    if (!hs_read_project_file(d, asset->path, &bytes) || !strstr(hs_text_chars(&bytes), "%YAML"))
        object = hs_cs_unknown(d->machine);
    else if (find_script_object(&bytes, asset->id, &lines))
        object = load_script_object(d, asset, &lines);
    else
        object = load_plain(d, asset);
    hs_text_free(&bytes);
    return object;
}

static cs_value load(hs_director *d, const hs_asset_id *asset) {
    if (asset->wanted->kind == TYPE_UNKNOWN)
        return hs_cs_unknown(d->machine);
    if (asset->path && hs_ends_with(asset->path, ".prefab"))
        return load_from_prefab(d, asset);
    return asset->path && hs_ends_with(asset->path, ".asset") ? load_from_text(d, asset) : load_plain(d, asset);
}

cs_value hs_load_asset(hs_director *d, uint32_t number) {
    if (number == HS_NONE)
        return cs_null();
    const cs_value kept = hs_cs_kept(d->machine, kept_key(HS_KEPT_ASSET, number));
    if (kept.kind == CS_OBJECT)
        return kept;
    const hs_asset_id asset = d->lore->assets.items[number];
    const cs_value object = load(d, &asset);
    if (object.kind == CS_OBJECT)
        hs_cs_keep(d->machine, kept_key(HS_KEPT_ASSET, number), object);
    return object;
}
