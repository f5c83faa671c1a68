// A Unity project's folders, and the file that each GUID names.
#ifndef HS_UNITY_PROJECT_H
#define HS_UNITY_PROJECT_H

#include "core/arena.h"
#include "core/map.h"
#include "core/text.h"

#include <hitscope/document.h>

typedef struct hs_project_asset {
    const char *path;
    uint32_t search; // the one that found it; an earlier search is a nearer folder
} hs_project_asset;

struct hs_project_cache {
    hs_arena arena;
    const char *root;       // the project, or the best guess at one; null before the first use
    const char *given;      // the folder that the caller named; may be null
    const char *repository; // searched last, for packages that lie beside the project; may be null
    bool is_project;        // `root` has an Assets folder
    uint32_t searches;
    uint32_t root_searches; // how many there were before the repository's; 0 until then
    bool searched_root, searched_repository;
    bool sees_repository; // in this load; what an earlier one needed must not change its result
    hs_map visited;       // folders
    HS_ARRAY(hs_project_asset) assets;
    hs_map asset_by_guid;
};

void hs_project_clear(hs_project_cache *project);
// Finds the project that the file is in. What is known stays if that is the same one as before.
hs_status hs_project_enter(hs_project_cache *project, const char *file, const char *given);
// `path` gets null if there is no such asset. Only prefabs, models, PNGs and scripts are listed.
hs_status hs_project_find(hs_project_cache *project, const char *guid, const char **path);
// The same, but if need be it looks through the whole repository.
hs_status hs_project_find_anywhere(hs_project_cache *project, const char *guid, const char **path);

#endif
