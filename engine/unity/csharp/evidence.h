// Questions about what a project's scripts do. Each but the first goes through all the game's C#, which is then read
// from the disk once; Unity's own packages and Editor folders are left out.
#ifndef HS_UNITY_CSHARP_EVIDENCE_H
#define HS_UNITY_CSHARP_EVIDENCE_H

#include "unity/csharp/script.h"

// The string of the first `CompareTag("...")` or `tag == "..."` from `at` up to `end`; null if there is none. To list
// those of a method, start at its body's first token, and go on from the token after each result.
const hs_cs_token *hs_cs_next_tag_test(const hs_cs_token *at, const hs_cs_token *end);

// Where something was found. Paths are from the root, and last as long as the project.
typedef struct hs_cs_sighting {
    const char *path; // null if it was found nowhere
    int line;
    const char *unread; // a file that could not be searched, so that finding nothing proves nothing; may be null
} hs_cs_sighting;

// A script that adds a component of this class, or of a subclass, to an object: `AddComponent<EventSystem>()`, or
// `typeof(EventSystem)` other than in a search.
hs_status hs_cs_find_creation(hs_project_cache *project, const char *class, hs_cs_sighting *out);
// A string that is this name, or a path that ends in it, with or without `ending` (such as ".unity", or "").
hs_status hs_cs_find_name(hs_project_cache *project, const char *name, const char *ending, hs_cs_sighting *out);
// Moves a search of the scope CS_MENTIONING, whose word is such a name, on to the next file that has such a string.
hs_status hs_cs_next_naming_file(hs_project_cache *project, const char *ending, hs_cs_search *search);
// A use of `class.member`, such as Screen.safeArea. A null class stands for anything.
hs_status hs_cs_find_use(hs_project_cache *project, const char *class, const char *member, hs_cs_sighting *out);

// What the calls of Screen.SetResolution ask for.
typedef struct hs_cs_resolutions {
    struct hs_cs_resolution {
        int width, height; // in pixels
        bool is_windowed;  // its third argument is `false` or `Windowed`
        hs_cs_sighting at;
    } items[8]; // the first different ones that are written as numbers or constants
    size_t count;
    bool has_others; // some call's size is worked out while the game runs, or found no room here
} hs_cs_resolutions;

hs_status hs_cs_find_resolutions(hs_project_cache *project, hs_cs_resolutions *out);

#endif
