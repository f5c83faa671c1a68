// The index of a project's files, by GUID and by path. Beside each file, Unity keeps a .meta file that gives its GUID,
// and other files refer to it by that alone. Folders are searched nearest first, and the first file to have a GUID
// keeps it. The rest of the repository is searched only when some GUID is not in the project.
#include "unity_files/project.h"

#include "core/file.h"
#include "core/walk.h"

#include <string.h>

static const char META[] = ".meta";

// The GUID is on the second line of a .meta file, so this many bytes hold it.
enum { META_HEAD = 256 };

typedef struct indexer {
    hs_project_cache *project;
    bool is_own; // as in hs_project_asset, for all that this search finds
} indexer;

// A file and its .meta share one entry, whichever comes first.
static hs_status find_or_add(const indexer *in, const char *path, size_t length, uint32_t *place) {
    hs_project_cache *project = in->project;
    const uint64_t key = hs_hash_bytes(path, length);
    *place = hs_map_get(&project->asset_by_path, key);
    if (*place != HS_NONE)
        return HS_OK;
    const hs_project_asset asset = {
        .path = hs_arena_string(&project->arena, path, length), .search = project->searches, .is_own = in->is_own};
    if (!asset.path)
        return HS_ERROR_MEMORY;
    *place = project->assets.count;
    HS_TRY(HS_RESERVE(&project->arena.allocator, &project->assets, *place + 1));
    HS_TRY(hs_map_put(&project->arena.allocator, &project->asset_by_path, key, *place));
    return HS_PUSH(&project->arena.allocator, &project->assets, asset);
}

static hs_status take_meta(const indexer *in, const char *path) {
    static const char KEY[] = "guid: ";
    hs_project_cache *project = in->project;
    char head[META_HEAD];
    const size_t length = hs_read_head_of_plain_file(path, head, sizeof head - 1);
    head[length] = '\0';
    const char *key = strstr(head, KEY);
    if (!key)
        return HS_OK;
    const char *guid = key + strlen(KEY);
    if (strlen(guid) < HS_GUID_LENGTH)
        return HS_OK;
    const uint64_t hash = hs_hash_bytes(guid, HS_GUID_LENGTH);
    if (hs_map_get(&project->asset_by_guid, hash) != HS_NONE)
        return HS_OK;
    uint32_t place;
    HS_TRY(find_or_add(in, path, strlen(path) - strlen(META), &place));
    project->assets.items[place].guid = hs_arena_string(&project->arena, guid, HS_GUID_LENGTH);
    if (!project->assets.items[place].guid)
        return HS_ERROR_MEMORY;
    return hs_map_put(&project->arena.allocator, &project->asset_by_guid, hash, place);
}

static hs_status take_file(void *user, const char *path, uint64_t identity) {
    const indexer *in = user;
    (void)identity;
    if (hs_ends_with(path, META))
        return take_meta(in, path);
    uint32_t place;
    HS_TRY(find_or_add(in, path, strlen(path), &place));
    in->project->assets.items[place].exists = true;
    return HS_OK;
}

static hs_status search(hs_project_cache *project, const char *folder, bool is_own) {
    indexer in = {.project = project, .is_own = is_own};
    const hs_folder_visitor visitor = {.file = take_file,
                                       .user = &in,
                                       .follows_links = true,
                                       .needs_no_identity = true,
                                       .allocator = project->arena.allocator};
    project->searches++;
    return hs_walk_new_folders(folder, &visitor, &project->visited);
}

static hs_status search_within(hs_project_cache *project, const char *folder, bool is_own) {
    hs_text path = {.allocator = project->arena.allocator};
    hs_text_printf(&path, "%s/%s", project->root, folder);
    const hs_status status = path.failed ? HS_ERROR_MEMORY : search(project, path.chars, is_own);
    hs_text_free(&path);
    return status;
}

// The path is taken from the Packages folder, unless it starts at the root.
static hs_status visit_package(const hs_project_cache *project, const char *path, size_t length,
                               hs_package_visitor *visit, void *user) {
    hs_text written = {.allocator = project->arena.allocator};
    hs_text plain = {.allocator = project->arena.allocator};
    if (!hs_path_is_absolute(path))
        hs_text_printf(&written, "%s/Packages/", project->root);
    hs_text_append(&written, path, length);
    hs_path_absolute(&plain, hs_text_chars(&written));
    const hs_status status = written.failed || plain.failed ? HS_ERROR_MEMORY : visit(user, plain.chars);
    hs_text_free(&written);
    hs_text_free(&plain);
    return status;
}

// The manifest names a local package as "file:PATH".
hs_status hs_project_each_package(const hs_project_cache *project, hs_package_visitor *visit, void *user) {
    static const char LOCAL[] = "\"file:";
    hs_text path = {.allocator = project->arena.allocator};
    hs_text manifest = {.allocator = project->arena.allocator};
    hs_text_printf(&path, "%s/Packages/manifest.json", project->root);
    if (!path.failed && hs_path_is_file(path.chars))
        hs_read_file(path.chars, &manifest, NULL);
    hs_status status = path.failed || manifest.failed ? HS_ERROR_MEMORY : HS_OK;
    for (const char *at = hs_text_chars(&manifest); status == HS_OK && (at = strstr(at, LOCAL)) != NULL;) {
        at += strlen(LOCAL);
        status = visit_package(project, at, strcspn(at, "\""), visit, user);
    }
    hs_text_free(&path);
    hs_text_free(&manifest);
    return status;
}

static hs_status search_package(void *project, const char *folder) {
    return search(project, folder, true);
}

// A true project is searched only where Unity itself looks, since its other folders may be huge.
static hs_status search_root(hs_project_cache *project) {
    if (project->is_project) {
        HS_TRY(search_within(project, "Assets", true));
        HS_TRY(search_within(project, "Packages", true));
        HS_TRY(search_within(project, "Library/PackageCache", false));
        HS_TRY(hs_project_each_package(project, search_package, project));
    } else {
        HS_TRY(search(project, project->root, true));
    }
    return project->given ? search(project, project->given, true) : HS_OK;
}

static hs_status search_repository(hs_project_cache *project) {
    return search(project, project->repository, false);
}

static hs_status search_once(hs_project_cache *project, bool *done, hs_status (*run)(hs_project_cache *project)) {
    if (*done)
        return HS_OK;
    const hs_status status = run(project);
    *done = status == HS_OK;
    if (status != HS_OK)
        hs_map_clear(&project->visited); // so that a second try enters them again
    return status;
}

hs_status hs_project_index(hs_project_cache *project) {
    return search_once(project, &project->searched_root, search_root);
}

// Whether only the search of the repository found the file.
static bool is_beyond_root(const hs_project_cache *project, const hs_project_asset *asset) {
    return project->root_searches && asset->search > project->root_searches;
}

hs_status hs_project_find(hs_project_cache *project, const char *guid, const char **path) {
    *path = NULL;
    if (!guid || strlen(guid) != HS_GUID_LENGTH)
        return HS_OK;
    HS_TRY(hs_project_index(project));
    const uint32_t place = hs_map_get(&project->asset_by_guid, hs_hash_bytes(guid, HS_GUID_LENGTH));
    if (place == HS_NONE)
        return HS_OK;
    const hs_project_asset *asset = &project->assets.items[place];
    if (project->sees_repository || !is_beyond_root(project, asset))
        *path = asset->path;
    return HS_OK;
}

hs_status hs_project_find_anywhere(hs_project_cache *project, const char *guid, const char **path) {
    HS_TRY(hs_project_find(project, guid, path));
    if (*path || !project->repository || !project->searched_root)
        return HS_OK;
    if (!project->root_searches)
        project->root_searches = project->searches;
    project->sees_repository = true;
    HS_TRY(search_once(project, &project->searched_repository, search_repository));
    return hs_project_find(project, guid, path);
}

hs_status hs_project_guid_of(hs_project_cache *project, const char *absolute_path, const char **guid) {
    *guid = NULL;
    HS_TRY(hs_project_index(project));
    const uint32_t place = hs_map_get(&project->asset_by_path, hs_hash_bytes(absolute_path, strlen(absolute_path)));
    if (place != HS_NONE)
        *guid = project->assets.items[place].guid;
    return HS_OK;
}

bool hs_project_next(const hs_project_cache *project, const char *ending, uint32_t *cursor, hs_project_asset *out) {
    while (*cursor < project->assets.count) {
        *out = project->assets.items[(*cursor)++];
        if (out->exists && !is_beyond_root(project, out) && hs_ends_with(out->path, ending))
            return true;
    }
    return false;
}

// Unity can save its files in a binary form too. One in text starts with %YAML, perhaps after a byte order mark.
static hs_status read_if_text(hs_file *file, hs_text *text) {
    char head[sizeof "\xef\xbb\xbf%YAML"] = "";
    size_t count;
    HS_TRY(hs_file_read(file, head, sizeof head - 1, &count, NULL));
    if (!strstr(head, "%YAML"))
        return HS_OK;
    hs_text_append(text, head, count);
    return hs_file_read_rest(file, text, NULL);
}

hs_status hs_project_read_asset(const hs_project_asset *asset, hs_text *text) {
    hs_text_clear(text);
    if (!asset->exists || !asset->is_own)
        return HS_OK;
    const bool holds_objects = hs_is_unity_path(asset->path) || hs_ends_with(asset->path, ".asset");
    hs_file file;
    if (!holds_objects || !hs_path_is_file(asset->path) || hs_file_open(&file, asset->path, NULL) != HS_OK)
        return HS_OK;
    const hs_status status = read_if_text(&file, text);
    hs_file_close(&file);
    return status == HS_ERROR_MEMORY ? status : HS_OK;
}
