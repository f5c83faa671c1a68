// Questions about a project's C#. They are put to the same program that runs it, which is borrowed for the purpose.
//
//   classes.h    what is known of a script's class        evidence.h   what any of the game's files does or names
//   builtins.h   Unity's own classes                      refusals.h   files that are not taken for C#
//
// A scene may also use a script that the program lacks: one from Unity's own packages, or one that an #if leaves out.
// Such a file is read, with those of its bases, into the *annex*: a second program, which never runs.
#ifndef HS_UNITY_CODE_CODE_H
#define HS_UNITY_CODE_CODE_H

#include "csharp/inspection.h"
#include "unity/code/refusals.h"
#include "unity/game/game.h"

// What has been worked out about one program. It lasts as long as that does.
typedef struct hs_code_shelf {
    hs_arena arena;
    cs_program *annex; // null until it is needed
    HS_ARRAY(const void *) things;
    hs_map thing_by_key;
} hs_code_shelf;

// Set `project`, and leave the rest 0. Nothing is read until something is asked.
typedef struct hs_code {
    hs_project_cache *project;
    hs_program_loan loan;
    hs_code_shelf *shelf;        // null until it is opened
    const hs_refusals *refusals; // among the game's files
} hs_code;

// What is kept on a shelf, each by an address or a hash.
typedef enum hs_shelved {
    HS_SHELVED_CLASS,
    HS_SHELVED_SCRIPT,
    HS_SHELVED_ANNEXED_FILE,
    HS_SHELVED_METHOD_DIGEST,
    HS_SHELVED_CLASS_DIGEST,
    HS_SHELVED_FORESIGHT, // whether a digest may lead to a write
    HS_SHELVED_SIGN,
} hs_shelved;

// Borrows the program, unless that has been done. It is null if the project has no C#.
hs_status hs_open_code(hs_code *code);
// HS_ERROR_MEMORY if a program has run out, so that the answers since it was opened are no good.
hs_status hs_code_status(const hs_code *code);
// Gives the program back. The answers that came from it must not be used afterwards.
void hs_close_code(hs_code *code);

// Null if there is none.
const void *hs_recall(const hs_code *code, hs_shelved kind, uint64_t key);
hs_status hs_shelve(hs_code *code, hs_shelved kind, uint64_t key, const void *thing);
// Copies an HS_ARRAY to where it lasts as long as the shelf, and sets `*out` and `*out_count`.
#define HS_SHELVE_ARRAY(code, array, out, out_count)                                                                   \
    (*(out_count) = (array)->count,                                                                                    \
     *(out) = (array)->count ? hs_arena_copy(&(code)->shelf->arena, (const void *)(array)->items,                      \
                                             (array)->count * HS_ITEM_SIZE(array))                                     \
                             : NULL,                                                                                   \
     *(out) || (array)->count == 0 ? HS_OK : HS_ERROR_MEMORY)

// Adds a file to the annex with those of its bases, unless it is there. `out` tells whether it was refused.
hs_status hs_annex_file(hs_code *code, const char *path, hs_refusal *out);

#endif
