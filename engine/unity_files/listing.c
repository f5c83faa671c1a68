// The public calls that tell of a whole project. What they read lives in a project cache, which may last no longer than
// the call. So a listing has its own copy of every string.
#include "unity_files/listing.h"

#include "core/error.h"
#include "core/file.h"
#include "core/sort.h"
#include "unity_files/settings.h"

#include <string.h>

struct hs_listing_memory {
    hs_arena arena;
    HS_ARRAY(hs_project_file) files;
};

hs_status hs_visit_project(const char *path, const hs_load_options *options, hs_project_visit *visit, void *user) {
    const hs_load_options given = options ? *options : hs_load_options_defaults();
    hs_project_cache own = {.arena.allocator = given.allocator};
    hs_project_cache *project = given.cache ? given.cache : &own;
    hs_status status = hs_project_enter_path(project, path, given.project);
    if (status == HS_OK)
        status = visit(project, user);
    hs_project_clear(&own);
    return status;
}

hs_status hs_enter_cached_project(const char *path, const hs_load_options *options, hs_error *error) {
    if (!options->cache)
        return HS_FAIL(error, HS_ERROR_INVALID, HS_NOWHERE, "this needs a project cache, for its result to live in");
    return hs_error_finish(error, hs_project_enter_path(options->cache, path, options->project));
}

// A scene that was moved keeps its GUID, so that is tried as well as its name. Old projects list only the name.
static bool is_entry_of(const hs_build_scene *entry, const char *name, const char *guid) {
    const bool has_its_guid = entry->guid && guid && strcmp(entry->guid, guid) == 0;
    return has_its_guid || strcmp(entry->name, name) == 0;
}

int hs_build_index(const hs_project_cache *project, const hs_project_settings *settings,
                   const hs_project_asset *scene) {
    const char *name = hs_project_name_of(project, scene->path);
    int index = 0;
    HS_EACH (const hs_build_scene, entry, &settings->build) {
        if (!entry->enabled)
            continue;
        if (is_entry_of(entry, name, scene->guid))
            return index;
        index++;
    }
    return HS_NOT_BUILT;
}

bool hs_is_unticked_scene(const hs_project_cache *project, const hs_project_settings *settings,
                          const hs_project_asset *scene) {
    HS_EACH (const hs_build_scene, entry, &settings->build)
        if (is_entry_of(entry, hs_project_name_of(project, scene->path), scene->guid))
            return hs_build_index(project, settings, scene) == HS_NOT_BUILT;
    return false;
}

typedef struct lister {
    const char *path; // as the caller gave it
    hs_project_listing *out;
    hs_text scratch;
} lister;

// Null when out of memory, as is the next.
static const char *keep(const lister *l, const char *string) {
    return hs_arena_string(&l->out->memory->arena, string, strlen(string));
}

// It is written from the root if the caller's path was, and otherwise from the current folder.
static const char *keep_path(lister *l, const char *absolute) {
    if (hs_path_is_absolute(l->path))
        return keep(l, absolute);
    hs_text_clear(&l->scratch);
    hs_path_relative(&l->scratch, "a file here", absolute);
    return l->scratch.failed ? NULL : keep(l, hs_text_chars(&l->scratch));
}

// The build's scenes in its order, then the other scenes, then the prefabs.
static bool file_precedes(const lister *l, const hs_project_file *a, const hs_project_file *b) {
    (void)l;
    const bool a_is_built = a->build_index != HS_NOT_BUILT;
    const bool b_is_built = b->build_index != HS_NOT_BUILT;
    if (a_is_built != b_is_built)
        return a_is_built;
    if (a->build_index != b->build_index)
        return a->build_index < b->build_index;
    if (a->is_prefab != b->is_prefab)
        return b->is_prefab;
    return strcmp(a->name, b->name) < 0;
}

HS_DEFINE_SORT(sort_files, hs_project_file, const lister *, file_precedes)

// The scenes and prefabs of packages are left out, since they are not the team's to mend.
static hs_status add_files(lister *l, const hs_project_cache *project, const hs_project_settings *settings) {
    struct hs_listing_memory *memory = l->out->memory;
    hs_project_asset asset;
    for (uint32_t cursor = 0; hs_project_next(project, "", &cursor, &asset);) {
        if (!asset.is_own || !hs_is_unity_path(asset.path))
            continue;
        const hs_project_file file = {.path = keep_path(l, asset.path),
                                      .name = keep(l, hs_project_name_of(project, asset.path)),
                                      .is_prefab = hs_ends_with(asset.path, ".prefab"),
                                      .build_index = hs_build_index(project, settings, &asset)};
        if (!file.path || !file.name)
            return HS_ERROR_MEMORY;
        HS_TRY(HS_PUSH(&memory->arena.allocator, &memory->files, file));
    }
    HS_TRY(HS_RESERVE(&memory->arena.allocator, &memory->files, hs_sort_room(memory->files.count)));
    sort_files(memory->files.items, memory->files.items + memory->files.count, memory->files.count, l);
    l->out->files = memory->files.items;
    l->out->count = memory->files.count;
    return HS_OK;
}

static hs_status list(hs_project_cache *project, void *user) {
    lister *l = user;
    const hs_project_settings *settings;
    HS_TRY(hs_settings_of(project, &settings));
    HS_TRY(hs_project_index(project));
    l->out->root = keep_path(l, project->root);
    l->out->version = keep(l, settings->version_name);
    l->out->is_project = project->is_project;
    l->out->player = settings->player;
    if (!l->out->root || !l->out->version)
        return HS_ERROR_MEMORY;
    return add_files(l, project, settings);
}

hs_status hs_project_list(const char *path, const hs_load_options *options, hs_project_listing *out, hs_error *error) {
    const hs_allocator allocator = options ? options->allocator : (hs_allocator){0};
    hs_project_listing_free(out);
    if (!hs_path_exists(path))
        return HS_FAIL(error, HS_ERROR_NOT_FOUND, (hs_source){.file = path}, "there is no such file or folder");
    out->memory = hs_allocate_zeroed(&allocator, sizeof *out->memory);
    if (!out->memory)
        return hs_error_finish(error, HS_ERROR_MEMORY);
    out->memory->arena.allocator = allocator;
    lister l = {.path = path, .out = out, .scratch.allocator = allocator};
    const hs_status status = hs_visit_project(path, options, list, &l);
    hs_text_free(&l.scratch);
    if (status != HS_OK)
        hs_project_listing_free(out);
    return hs_error_finish(error, status);
}

void hs_project_listing_free(hs_project_listing *listing) {
    if (listing->memory) {
        const hs_allocator allocator = listing->memory->arena.allocator;
        hs_arena_free(&listing->memory->arena);
        HS_RELEASE(&allocator, &listing->memory->files);
        hs_free(&allocator, listing->memory, sizeof *listing->memory);
    }
    *listing = (hs_project_listing){0};
}

static hs_status copy_player_settings(hs_project_cache *project, void *user) {
    const hs_project_settings *settings;
    HS_TRY(hs_settings_of(project, &settings));
    *(hs_player_settings *)user = settings->player;
    return HS_OK;
}

hs_status hs_project_player_settings(const char *path, const hs_load_options *options, hs_player_settings *out) {
    *out = (hs_player_settings){0};
    return hs_visit_project(path, options, copy_player_settings, out);
}
