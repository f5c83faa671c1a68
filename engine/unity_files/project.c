// Finding the project that a file is in, and keeping what is known of it.
//
// A Unity file names other files only by their GUIDs, so nothing in it can be followed until the project is found. A
// project is a folder that holds Assets, and as a rule Packages and ProjectSettings too. What people check out is often
// less than that, so the search goes up from the file and settles for the best that it meets.
#include "unity_files/project.h"

#include "core/assert.h"
#include "core/file.h"

#include <string.h>

// How far above a project the top of its repository is looked for.
enum { REPOSITORY_LEVELS = 4 };

hs_status hs_project_cache_create(const hs_allocator *allocator, hs_project_cache **out) {
    const hs_allocator chosen = allocator ? *allocator : (hs_allocator){0};
    *out = hs_allocate_zeroed(&chosen, sizeof **out);
    if (!*out)
        return HS_ERROR_MEMORY;
    (*out)->arena.allocator = chosen;
    return HS_OK;
}

void hs_project_clear(hs_project_cache *project) {
    const hs_allocator allocator = project->arena.allocator;
    HS_EACH (const hs_project_kept, kept, &project->kept)
        if (kept->store->release)
            kept->store->release(kept->block, &allocator);
    HS_EACH (const hs_project_kept, kept, &project->kept)
        hs_free(&allocator, kept->block, kept->store->size);
    HS_RELEASE(&allocator, &project->kept);
    hs_arena_free(&project->arena);
    hs_map_free(&allocator, &project->asset_by_path);
    HS_RELEASE(&allocator, &project->assets);
    hs_map_free(&allocator, &project->asset_by_guid);
    hs_map_free(&allocator, &project->visited);
    hs_map_free(&allocator, &project->entrances);
    *project = (hs_project_cache){.arena.allocator = allocator};
}

void hs_project_cache_destroy(hs_project_cache *cache) {
    if (!cache)
        return;
    const hs_allocator allocator = cache->arena.allocator;
    hs_project_clear(cache);
    hs_free(&allocator, cache, sizeof *cache);
}

// Whether the folder has a file or a folder of this name. The text is lent, and left as it was.
static bool holds(hs_text *folder, const char *name) {
    const size_t length = folder->length;
    hs_text_printf(folder, "/%s", name);
    const bool exists = !folder->failed && hs_path_exists(folder->chars);
    hs_text_cut(folder, length);
    return exists;
}

// False at the top.
static bool go_up(hs_text *path) {
    const char *slash = path->failed ? NULL : strrchr(hs_text_chars(path), '/');
    if (!slash || slash == path->chars)
        return false;
    hs_text_cut(path, (size_t)(slash - path->chars));
    return true;
}

// A package is named like com.studio.tools, or else has a manifest that Unity has imported.
static bool is_package(hs_text *folder) {
    const char *name = hs_path_base(hs_text_chars(folder));
    const char *dot = strchr(name, '.');
    const bool is_named_like_one = dot && dot != name && strchr(dot + 1, '.');
    return is_named_like_one || holds(folder, "package.json.meta");
}

static bool is_assets_or_packages(const hs_text *folder) {
    const char *name = hs_path_base(folder->chars);
    return strcmp(name, "Assets") == 0 || strcmp(name, "Packages") == 0;
}

// The folders above a file that might be its project. Each is the length of its path, or 0 if there is none.
typedef struct candidates {
    size_t project;       // it holds Assets
    size_t above_package; // it holds the innermost package that the file is in
} candidates;

// Goes up from the file at `path`, which is cut short on the way. Packages have Assets folders of their own, so one
// with settings beside it ends the search, and otherwise the outermost counts.
static candidates look_upwards(hs_text *path) {
    candidates found = {0};
    bool came_from_package = false;
    bool came_from_assets = false;
    while (go_up(path)) {
        if (came_from_package && !found.above_package)
            found.above_package = path->length;
        if (holds(path, "ProjectSettings") && (holds(path, "Assets") || came_from_assets)) {
            found.project = path->length;
            break;
        }
        const bool is_a_package = is_package(path);
        if (came_from_assets && !is_a_package && holds(path, "Assets"))
            found.project = path->length;
        came_from_package = is_a_package;
        came_from_assets = is_assets_or_packages(path);
    }
    return found;
}

// With no project above it, a package's neighbours serve as one, and failing that the file's own folder does.
static size_t choose_root(candidates found, size_t own_folder) {
    if (found.project)
        return found.project;
    if (found.above_package)
        return found.above_package;
    return own_folder ? own_folder : strlen("/");
}

static hs_status find_root(const char *file, hs_text *root, bool *is_project) {
    hs_path_absolute(root, file);
    HS_TRY(hs_text_status(root));
    const size_t own_folder = (size_t)(strrchr(root->chars, '/') - root->chars);
    const candidates found = look_upwards(root);
    HS_TRY(hs_text_status(root));
    *is_project = found.project > 0;
    hs_text_clear(root);
    hs_path_absolute(root, file);
    hs_text_cut(root, choose_root(found, own_folder));
    return hs_text_status(root);
}

static const char *keep(hs_project_cache *project, const char *string) {
    return hs_arena_string(&project->arena, string, strlen(string));
}

// A download of a repository has no .git, but most have a licence at the top.
static bool is_top_of_repository(hs_text *folder) {
    return holds(folder, ".git") || holds(folder, "LICENSE") || holds(folder, "LICENSE.md");
}

// `folder` starts as the project's. Nothing is noted if that is the top itself, since there is then no more to search.
static hs_status find_repository(hs_project_cache *project, hs_text *folder) {
    if (is_top_of_repository(folder))
        return HS_OK;
    for (int level = 1; level <= REPOSITORY_LEVELS && go_up(folder); level++) {
        if (is_top_of_repository(folder)) {
            project->repository = keep(project, folder->chars);
            return project->repository ? HS_OK : HS_ERROR_MEMORY;
        }
    }
    return hs_text_status(folder);
}

// `given` is empty if the caller named no folder.
static bool is_entered(const hs_project_cache *project, const char *root, const char *given) {
    if (!project->root || strcmp(project->root, root) != 0)
        return false;
    return strcmp(project->given ? project->given : "", given) == 0;
}

// The folder that the caller gave is the root, unless a whole project is found within it. `whole` is the whole path of
// that folder, and `root` is scratch.
static hs_status search_and_enter(hs_project_cache *project, const char *file, const char *given, hs_text *root,
                                  const hs_text *whole) {
    bool is_project;
    HS_TRY(find_root(file, root, &is_project));
    const bool lies_within = strncmp(root->chars, hs_text_chars(whole), whole->length) == 0;
    if (given && !(is_project && lies_within)) {
        hs_text_clear(root);
        hs_text_add(root, hs_text_chars(whole));
        is_project = holds(root, "Assets");
        HS_TRY(hs_text_status(root));
    }
    if (is_entered(project, root->chars, hs_text_chars(whole)))
        return HS_OK;
    hs_project_clear(project);
    const char *kept_root = keep(project, root->chars);
    project->given = given ? keep(project, whole->chars) : NULL;
    if (!kept_root || (given && !project->given))
        return HS_ERROR_MEMORY;
    if (!given)
        HS_TRY(find_repository(project, root));
    project->root = kept_root;
    project->is_project = is_project;
    return HS_OK;
}

// The search asks the system about every folder above the file, so it is made once for all the files of a folder.
static hs_status enter(hs_project_cache *project, const char *file, const char *given, hs_text *root, hs_text *whole) {
    if (given)
        hs_path_absolute(whole, given);
    hs_path_absolute(root, file);
    HS_TRY(hs_text_status(whole));
    HS_TRY(hs_text_status(root));
    const uint64_t folder = hs_hash_bytes(root->chars, (size_t)(hs_path_base(root->chars) - root->chars));
    const uint64_t entrance = hs_hash_combine(folder, hs_hash_string(hs_text_chars(whole)));
    if (hs_map_get(&project->entrances, entrance) != HS_NONE)
        return HS_OK;
    hs_text_clear(root);
    HS_TRY(search_and_enter(project, file, given, root, whole));
    return hs_map_put(&project->arena.allocator, &project->entrances, entrance, 1);
}

hs_status hs_project_enter(hs_project_cache *project, const char *file, const char *given) {
    hs_text root = {.allocator = project->arena.allocator};
    hs_text whole = {.allocator = project->arena.allocator};
    project->sees_repository = false;
    const hs_status status = enter(project, file, given, &root, &whole);
    hs_text_free(&root);
    hs_text_free(&whole);
    return status;
}

hs_status hs_project_enter_path(hs_project_cache *project, const char *path, const char *given) {
    if (!hs_path_is_folder(path))
        return hs_project_enter(project, path, given);
    // The search starts from a file, so one is made up. It need not exist.
    hs_text inside = {.allocator = project->arena.allocator};
    hs_text_add(&inside, path);
    hs_text_add(&inside, holds(&inside, "Assets") ? "/Assets/a file here" : "/a file here");
    const hs_status status = inside.failed ? HS_ERROR_MEMORY : hs_project_enter(project, inside.chars, given);
    hs_text_free(&inside);
    return status;
}

hs_status hs_project_keep(hs_project_cache *project, const hs_project_store *store, void **out) {
    HS_EACH (const hs_project_kept, kept, &project->kept) {
        if (kept->store == store) {
            *out = kept->block;
            return HS_OK;
        }
    }
    const hs_allocator *allocator = &project->arena.allocator;
    HS_TRY(HS_RESERVE(allocator, &project->kept, project->kept.count + 1));
    *out = hs_allocate_zeroed(allocator, store->size);
    if (!*out)
        return HS_ERROR_MEMORY;
    // This cannot fail and lose the block, since its room is reserved.
    return HS_PUSH(allocator, &project->kept, (hs_project_kept){.store = store, .block = *out});
}

const char *hs_project_name_of(const hs_project_cache *project, const char *absolute_path) {
    HS_ASSERT(project->root);
    const size_t length = strlen(project->root);
    const bool is_inside = strncmp(absolute_path, project->root, length) == 0 && absolute_path[length] == '/';
    return is_inside ? absolute_path + length + 1 : absolute_path;
}

// Null stays null.
static hs_status copy_string(hs_project_cache *copy, const char **string) {
    if (!*string)
        return HS_OK;
    *string = keep(copy, *string);
    return *string ? HS_OK : HS_ERROR_MEMORY;
}

static hs_status copy_asset(hs_project_cache *copy, hs_project_asset asset) {
    const hs_allocator *allocator = &copy->arena.allocator;
    HS_TRY(copy_string(copy, &asset.path));
    HS_TRY(copy_string(copy, &asset.guid));
    HS_TRY(
        hs_map_put(allocator, &copy->asset_by_path, hs_hash_bytes(asset.path, strlen(asset.path)), copy->assets.count));
    if (asset.guid)
        HS_TRY(
            hs_map_put(allocator, &copy->asset_by_guid, hs_hash_bytes(asset.guid, HS_GUID_LENGTH), copy->assets.count));
    return HS_PUSH(allocator, &copy->assets, asset);
}

hs_status hs_project_copy_index(hs_project_cache *copy, const hs_project_cache *project) {
    *copy = (hs_project_cache){.arena.allocator = copy->arena.allocator,
                               .root = project->root,
                               .given = project->given,
                               .repository = project->repository,
                               .is_project = project->is_project,
                               .searches = project->searches,
                               .root_searches = project->root_searches,
                               .searched_root = project->searched_root,
                               .searched_repository = project->searched_repository};
    HS_TRY(copy_string(copy, &copy->root));
    HS_TRY(copy_string(copy, &copy->given));
    HS_TRY(copy_string(copy, &copy->repository));
    HS_TRY(HS_RESERVE(&copy->arena.allocator, &copy->assets, project->assets.count));
    HS_EACH (const hs_project_asset, asset, &project->assets)
        HS_TRY(copy_asset(copy, *asset));
    return HS_OK;
}
