// For the public calls that take a path, and tell of its whole project.
#ifndef HS_UNITY_FILES_LISTING_H
#define HS_UNITY_FILES_LISTING_H

#include "unity_files/settings.h"

typedef hs_status hs_project_visit(hs_project_cache *project, void *user);

// Enters the project of a file or folder, in the options' cache or else in one that lasts for this call.
hs_status hs_visit_project(const char *path, const hs_load_options *options, hs_project_visit *visit, void *user);
// The same for calls whose results live in the cache, so that it must be there.
hs_status hs_enter_cached_project(const char *path, const hs_load_options *options, hs_error *error);

enum { HS_NOT_BUILT = -1 };

// The number by which the game's scripts load the scene: its place among the enabled ones of the build, or
// HS_NOT_BUILT.
int hs_build_index(const hs_project_cache *project, const hs_project_settings *settings, const hs_project_asset *scene);
// Whether the build list has the scene, but only with its tick taken off.
bool hs_is_unticked_scene(const hs_project_cache *project, const hs_project_settings *settings,
                          const hs_project_asset *scene);

#endif
