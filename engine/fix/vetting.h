// Vetting: trying fixes on the whole game, once they are known to mend one click.
#ifndef HS_FIX_VETTING_H
#define HS_FIX_VETTING_H

#include "fix/harm.h"

#include <hitscope/states.h>

// What is known of a file's game. Set the fields down to `project`, and leave the rest zero. It serves any number of
// fixes for worlds of one document, and explores that only once.
typedef struct hs_vetter {
    const hs_screen *screens; // that the game runs on
    size_t screen_count;
    hs_screen designed_for;
    const hs_named_state *named_states;
    size_t named_state_count;
    hs_project_cache *project;  // entered for the file; null if no other file can be found
    const hs_world *only_world; // if it is asked about no other, and is freed before that one; otherwise null

    hs_world *saved; // the file as it is saved; null until it is first needed
    hs_state_list states;
} hs_vetter;

// The outcome, if it is bad. Start from all zeros but for the text's allocator.
typedef struct hs_objection {
    hs_harm_kind kind;
    bool is_beyond_instance; // it is to another user of a prefab, which an override would spare
    hs_text words;           // go on from "that would"
} hs_objection;

// What the fixes are for.
typedef struct hs_goal {
    hs_node node;
    bool is_click;  // and not a trigger; the rest is only for a click
    hs_node target; // the graphic or collider that is hit
    hs_vec2 point;
} hs_goal;

// `world` is the one that was asked about, and `trial` its copy with the fixes made. Fixes to a scene file are never
// written, and meet no objection.
hs_status hs_vet(hs_vetter *vetter, const hs_world *world, hs_world *trial, const hs_fix_list *fixes, hs_goal goal,
                 hs_objection *out);
void hs_vetter_free(hs_vetter *vetter);
// Appends the advice for fixes that met an objection.
void hs_word_objection(const hs_objection *objection, const hs_fix_list *fixes, hs_text *out);

#endif
