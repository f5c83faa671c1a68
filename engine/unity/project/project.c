#include "unity/project/project.h"

#include "core/file.h"

#include <dirent.h>
#include <string.h>

enum { GUID_LENGTH = 32, DEEPEST_FOLDER = 48, REPOSITORY_LEVELS = 4 };

hs_status hs_project_cache_create(const hs_allocator *allocator, hs_project_cache **out) {
    const hs_allocator chosen = allocator ? *allocator : (hs_allocator){0};
    *out = hs_allocate_zeroed(&chosen, sizeof **out);
    if (*out)
        (*out)->arena.allocator = chosen;
    return *out ? HS_OK : HS_ERROR_MEMORY;
}

void hs_project_clear(hs_project_cache *project) {
    const hs_allocator allocator = project->arena.allocator;
    hs_arena_free(&project->arena);
    HS_RELEASE(&allocator, &project->assets);
    hs_map_free(&allocator, &project->asset_by_guid);
    hs_map_free(&allocator, &project->visited);
    *project = (hs_project_cache){.arena.allocator = allocator};
}

void hs_project_cache_destroy(hs_project_cache *cache) {
    if (!cache)
        return;
    const hs_allocator allocator = cache->arena.allocator;
    hs_project_clear(cache);
    hs_free(&allocator, cache, sizeof *cache);
}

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

static bool is_package(hs_text *folder) {
    const char *dot = strchr(hs_path_base(hs_text_chars(folder)), '.');
    const bool named_like_one = dot && strchr(dot + 1, '.') && dot != hs_path_base(folder->chars);
    return named_like_one || holds(folder, "package.json.meta");
}

// Packages have Assets folders of their own, so one with settings beside it is preferred, and then the outermost.
// Without any, a package's neighbours are its project, and failing that the file's own folder is.
static hs_status find_root(const char *file, hs_text *root, bool *is_project) {
    hs_path_absolute(root, file);
    HS_TRY(hs_text_status(root));
    size_t folder = (size_t)(strrchr(root->chars, '/') - root->chars), with_assets = 0, above_package = 0;
    for (bool in_package = false, in_assets = false; go_up(root);) {
        above_package = in_package && !above_package ? root->length : above_package;
        if (holds(root, "ProjectSettings") && (holds(root, "Assets") || in_assets)) {
            with_assets = root->length;
            break;
        }
        in_package = is_package(root);
        with_assets = in_assets && !in_package && holds(root, "Assets") ? root->length : with_assets;
        in_assets =
            strcmp(hs_path_base(root->chars), "Assets") == 0 || strcmp(hs_path_base(root->chars), "Packages") == 0;
    }
    HS_TRY(hs_text_status(root));
    *is_project = with_assets > 0;
    hs_text_clear(root);
    hs_path_absolute(root, file);
    hs_text_cut(root, with_assets ? with_assets : above_package ? above_package : folder ? folder : 1);
    return hs_text_status(root);
}

static const char *keep(hs_project_cache *project, const char *string) {
    return hs_arena_string(&project->arena, string, strlen(string));
}

static hs_status find_repository(hs_project_cache *project, hs_text *folder) {
    for (int level = 0; level <= REPOSITORY_LEVELS; level++) {
        if (holds(folder, ".git") || holds(folder, "LICENSE") || holds(folder, "LICENSE.md")) {
            project->repository = level > 0 ? keep(project, folder->chars) : NULL;
            return level == 0 || project->repository ? HS_OK : HS_ERROR_MEMORY;
        }
        if (!go_up(folder))
            break;
    }
    return hs_text_status(folder);
}

static hs_status enter(hs_project_cache *project, const char *file, const char *given, hs_text *root, hs_text *whole) {
    bool is_project;
    HS_TRY(find_root(file, root, &is_project));
    if (given)
        hs_path_absolute(whole, given);
    HS_TRY(hs_text_status(whole));
    const bool lies_within = strncmp(root->chars, hs_text_chars(whole), whole->length) == 0;
    if (given && !(is_project && lies_within)) {
        hs_text_clear(root);
        hs_text_add(root, hs_text_chars(whole));
        is_project = holds(root, "Assets");
        HS_TRY(hs_text_status(root));
    }
    if (project->root && strcmp(project->root, root->chars) == 0 &&
        strcmp(project->given ? project->given : "", hs_text_chars(whole)) == 0)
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

hs_status hs_project_enter(hs_project_cache *project, const char *file, const char *given) {
    hs_text root = {.allocator = project->arena.allocator}, whole = root;
    project->sees_repository = false;
    const hs_status status = enter(project, file, given, &root, &whole);
    hs_text_free(&root);
    hs_text_free(&whole);
    return status;
}

static bool is_worth_listing(const char *name) {
    static const char *const endings[] = {".prefab.meta", ".png.meta",   ".cs.meta",  ".fbx.meta",
                                          ".obj.meta",    ".blend.meta", ".glb.meta", ".gltf.meta"};
    for (size_t i = 0; i < HS_COUNT(endings); i++)
        if (hs_ends_with(name, endings[i]))
            return true;
    return false;
}

static hs_status list_asset(hs_project_cache *project, const hs_text *meta) {
    char head[256];
    const size_t length = hs_read_head(meta->chars, head, sizeof head - 1);
    head[length] = '\0';
    const char *guid = strstr(head, "guid: ");
    if (!guid || strlen(guid += strlen("guid: ")) < GUID_LENGTH)
        return HS_OK;
    const uint64_t key = hs_hash_bytes(guid, GUID_LENGTH);
    const uint32_t known = hs_map_get(&project->asset_by_guid, key);
    hs_project_asset *rival = known == HS_NONE ? NULL : &project->assets.items[known];
    // Within one search the first by name wins, so that the order of a folder's entries plays no part.
    if (rival && (rival->search < project->searches || strcmp(rival->path, meta->chars) < 0))
        return HS_OK;
    const hs_project_asset asset = {hs_arena_string(&project->arena, meta->chars, meta->length - strlen(".meta")),
                                    project->searches};
    if (!asset.path)
        return HS_ERROR_MEMORY;
    HS_TRY(HS_PUSH(&project->arena.allocator, &project->assets, asset));
    return hs_map_put(&project->arena.allocator, &project->asset_by_guid, key, project->assets.count - 1);
}

static bool is_generated(hs_text *folder, const char *name) {
    const bool by_unity = strcmp(name, "Library") == 0 || strcmp(name, "Temp") == 0 || strcmp(name, "Logs") == 0;
    return name[0] == '.' || name[strlen(name) - 1] == '~' || strcmp(name, "node_modules") == 0 ||
           (by_unity && holds(folder, "Assets"));
}

// `visited` keeps links from leading round in a circle, and folders from being searched twice.
static hs_status search_folder(hs_project_cache *project, hs_text *path, int depth) {
    const uint64_t identity = path->failed ? 0 : hs_folder_identity(path->chars);
    if (!identity || depth > DEEPEST_FOLDER || hs_map_get(&project->visited, identity) != HS_NONE)
        return hs_text_status(path);
    HS_TRY(hs_map_put(&project->arena.allocator, &project->visited, identity, 1));
    DIR *folder = opendir(path->chars);
    const size_t length = path->length;
    hs_status status = HS_OK;
    for (const struct dirent *entry; folder && status == HS_OK && (entry = readdir(folder)) != NULL;) {
        const bool is_meta = hs_ends_with(entry->d_name, ".meta");
        if ((is_meta && !is_worth_listing(entry->d_name)) || is_generated(path, entry->d_name))
            continue;
        hs_text_printf(path, "/%s", entry->d_name);
        status = is_meta && !path->failed ? list_asset(project, path) : search_folder(project, path, depth + 1);
        hs_text_cut(path, length);
    }
    if (folder)
        closedir(folder);
    return status;
}

static hs_status search(hs_project_cache *project, const char *folder, const char *within, int within_length) {
    hs_text path = {.allocator = project->arena.allocator};
    hs_text_printf(&path, "%s%s%.*s", within[0] == '/' ? "" : folder, within[0] && within[0] != '/' ? "/" : "",
                   within_length, within);
    project->searches++;
    const hs_status status = search_folder(project, &path, 0);
    hs_text_free(&path);
    return status;
}

// The manifest names local packages as "file:PATH", from the Packages folder.
static hs_status search_local_packages(hs_project_cache *project) {
    hs_text packages = {.allocator = project->arena.allocator}, manifest = packages;
    hs_text_printf(&packages, "%s/Packages/manifest.json", project->root);
    if (!packages.failed && hs_path_is_file(packages.chars))
        hs_read_file(packages.chars, &manifest, NULL);
    go_up(&packages);
    hs_status status = packages.failed || manifest.failed ? HS_ERROR_MEMORY : HS_OK;
    for (const char *at = hs_text_chars(&manifest); status == HS_OK && (at = strstr(at, "\"file:")) != NULL;) {
        at += strlen("\"file:");
        status = search(project, packages.chars, at, (int)strcspn(at, "\""));
    }
    hs_text_free(&packages);
    hs_text_free(&manifest);
    return status;
}

static hs_status search_root(hs_project_cache *project) {
    static const char *const folders[] = {"Assets", "Packages", "Library/PackageCache"};
    for (size_t i = 0; project->is_project && i < HS_COUNT(folders); i++)
        HS_TRY(search(project, project->root, folders[i], (int)strlen(folders[i])));
    HS_TRY(project->is_project ? search_local_packages(project) : search(project, project->root, "", 0));
    return project->given ? search(project, project->given, "", 0) : HS_OK;
}

static hs_status search_once(hs_project_cache *project, bool *done, bool whole_repository) {
    const hs_status status = *done              ? HS_OK
                             : whole_repository ? search(project, project->repository, "", 0)
                                                : search_root(project);
    *done = status == HS_OK;
    if (status != HS_OK)
        hs_map_clear(&project->visited);
    return status;
}

hs_status hs_project_find(hs_project_cache *project, const char *guid, const char **path) {
    *path = NULL;
    if (!guid || strlen(guid) != GUID_LENGTH)
        return HS_OK;
    HS_TRY(search_once(project, &project->searched_root, false));
    const uint32_t place = hs_map_get(&project->asset_by_guid, hs_hash_bytes(guid, GUID_LENGTH));
    if (place != HS_NONE && (project->sees_repository ||
                             project->assets.items[place].search <= project->root_searches || !project->root_searches))
        *path = project->assets.items[place].path;
    return HS_OK;
}

hs_status hs_project_find_anywhere(hs_project_cache *project, const char *guid, const char **path) {
    HS_TRY(hs_project_find(project, guid, path));
    if (*path || !project->repository || !project->searched_root)
        return HS_OK;
    project->root_searches = project->root_searches ? project->root_searches : project->searches;
    project->sees_repository = true;
    HS_TRY(search_once(project, &project->searched_repository, true));
    return hs_project_find(project, guid, path);
}
