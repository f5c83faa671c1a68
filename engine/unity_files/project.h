// A Unity project: its folders, its files, and whatever has been read once for all of it.
#ifndef HS_UNITY_FILES_PROJECT_H
#define HS_UNITY_FILES_PROJECT_H

#include "core/arena.h"
#include "core/text.h"

#include <hitscope/project.h>
#include <plumbing/map.h>

enum { HS_GUID_LENGTH = 32 };

// A file, or a .meta whose file is not there, as a checkout without its large files has.
typedef struct hs_project_asset {
    const char *path; // from the root
    const char *guid; // null if it has no .meta, or if a nearer file has the same GUID
    uint32_t search;  // the one that found it; an earlier search is a nearer folder
    bool exists;
    bool is_own; // the team's, and not in Library's copy of a package, or elsewhere in the repository
} hs_project_asset;

// Something that another part reads once for a whole project. Define one as a static constant: its address is its key.
typedef struct hs_project_store {
    size_t size;
    // Frees what the block points to, when the project is left. May be null.
    void (*release)(void *block, const hs_allocator *allocator);
} hs_project_store;

typedef struct hs_project_kept {
    const hs_project_store *store;
    void *block;
} hs_project_kept;

// What is read in place of a scene or a prefab, while a patch is on trial.
typedef struct hs_lent_file {
    uint64_t identity;
    hs_text bytes;
} hs_lent_file;

struct hs_project_cache {
    hs_arena arena;         // lasts until the project is left
    const char *root;       // the project, or the best guess at one; null before the first use
    const char *given;      // the folder that the caller named; may be null
    const char *repository; // searched last, for packages that lie beside the project; may be null
    bool is_project;        // `root` has an Assets folder
    uint32_t searches;
    uint32_t root_searches; // how many there were before the repository's; 0 until then
    bool searched_root, searched_repository;
    bool sees_repository; // in this load; what an earlier one needed must not change its result
    hs_map visited;       // folders
    hs_map entrances;     // the folders of files through which it has been entered
    HS_ARRAY(hs_project_asset) assets;
    hs_map asset_by_guid, asset_by_path;
    HS_ARRAY(hs_project_kept) kept;
    HS_ARRAY(hs_lent_file) lent_files; // the lender's, and empty between loads
};

// Null if there is none for that path.
const hs_lent_file *hs_find_lent_file(const hs_project_cache *project, const char *path);
// hs_read_file, but for what is lent.
hs_status hs_read_scene_or_prefab(const hs_project_cache *project, const char *path, hs_text *out, hs_error *error);

void hs_project_clear(hs_project_cache *project);
// Gives an empty cache the same project and index, and nothing else that was kept. Clear it even if this fails.
hs_status hs_project_copy_index(hs_project_cache *copy, const hs_project_cache *project);
// Finds the project that the file is in. What is known stays if that is the same one as before.
hs_status hs_project_enter(hs_project_cache *project, const char *file, const char *given);
// The same for a path that may be a folder, the project's own included.
hs_status hs_project_enter_path(hs_project_cache *project, const char *path, const char *given);
// `out` gets the store's block for this project: all zeros the first time, and at the same address from then on.
hs_status hs_project_keep(hs_project_cache *project, const hs_project_store *store, void **out);
// The path from the project's folder, such as "Assets/Menu.unity"; the whole path if it lies outside.
const char *hs_project_name_of(const hs_project_cache *project, const char *absolute_path);

// Gives the folder of each local package, from the root. Any status but HS_OK ends that.
typedef hs_status hs_package_visitor(void *user, const char *folder);
hs_status hs_project_each_package(const hs_project_cache *project, hs_package_visitor *visit, void *user);

// Lists the project's files, unless that has been done. The calls below that give a status do it themselves.
hs_status hs_project_index(hs_project_cache *project);
// `path` gets null if there is no such asset. It may be one whose .meta alone is there.
hs_status hs_project_find(hs_project_cache *project, const char *guid, const char **path);
// The same, but if need be it looks through the whole repository.
hs_status hs_project_find_anywhere(hs_project_cache *project, const char *guid, const char **path);
// `guid` gets null if the file at this path from the root has none.
hs_status hs_project_guid_of(hs_project_cache *project, const char *absolute_path, const char **guid);
// After hs_project_index: gives each file that exists and has this ending, in any letter case, and then false. `cursor`
// starts at 0. The order is always the same, and other calls may be made between these.
bool hs_project_next(const hs_project_cache *project, const char *ending, uint32_t *cursor, hs_project_asset *out);
// Writes over `text` one of the team's own scenes, prefabs or .asset files. It stays empty for any other file, and for
// one that is not saved as text.
hs_status hs_project_read_asset(const hs_project_asset *asset, hs_text *text);

#endif
