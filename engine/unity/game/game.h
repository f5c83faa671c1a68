// A *game* is what all the documents of one project share so that its C# can run: the project's index, and a pool of
// kits. It outlives the cache that it came from, and any thread may use it.
//
// A *kit* is the part that only one thread may use at a time: the program, which compiles as it runs, and a cache of
// its own through which scripts load scenes and assets. Whoever needs one borrows it and gives it back, so a project's
// code is read once for each thread, and not once for each world.
#ifndef HS_UNITY_GAME_GAME_H
#define HS_UNITY_GAME_GAME_H

#include "csharp/csharp.h"
#include "unity_files/project.h"
#include "world/document.h"

// Each has its own #if symbols, and so its own program.
typedef enum hs_platform { HS_PLATFORM_DESKTOP, HS_PLATFORM_PHONE } hs_platform;

typedef struct hs_kit {
    hs_game *game;       // retained while the kit is borrowed
    struct hs_kit *next; // in the pool
    uint32_t borrowers;  // all on one thread
    hs_platform platform;
    hs_project_cache project;
    cs_program *program;               // its files are named by their paths from the root
    HS_ARRAY(const char *) boot_files; // those that mention RuntimeInitializeOnLoadMethod
    HS_ARRAY(hs_document *) documents;
    hs_map document_by_path;
} hs_kit;

// `out` gets a game that lasts until the project is left, unless it is retained. It is null if the project has no C#
// that a built game would hold, and for a kit's own cache.
hs_status hs_game_of(hs_project_cache *project, hs_game **out);

hs_status hs_borrow_kit(hs_game *game, hs_platform platform, hs_kit **out);
// Lends a borrowed kit once more, on the same thread.
hs_kit *hs_share_kit(hs_kit *kit);
// Destroy its machines first. Null is ignored.
void hs_return_kit(hs_kit *kit);

// A program for the importer to ask about a project's code.
typedef struct hs_program_loan {
    cs_program *program; // null if the project has no C#
    hs_kit *kit;         // null if it is not this loan's to give back
} hs_program_loan;

// It also serves a kit's own cache, with that kit's program.
hs_status hs_borrow_program(hs_project_cache *project, hs_program_loan *out);
void hs_return_program(hs_program_loan *loan);

// Whether the cache is a kit's, so that what is loaded through it goes into a running game.
hs_status hs_is_kits_cache(hs_project_cache *project, bool *out);
// A scene or prefab, which lasts as long as the kit is borrowed. On HS_OK `out` is not null.
hs_status hs_kit_document(hs_kit *kit, const char *path, const hs_assets *assets, const hs_document **out,
                          hs_error *error);

// sources.c
// Whether any of the project's C# goes into the built game.
hs_status hs_has_game_sources(hs_project_cache *project, bool *out);
// Gives the kit's program its symbols, and then the game's files.
hs_status hs_add_game_sources(hs_kit *kit);

#endif
