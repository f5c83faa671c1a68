// What may this code write? The answer is a `scripted` mark on each node that it may change.
//
// It is read off the same terms that are compiled to run. The order of statements plays no part: a variable or a field
// stands for all that is ever put in it, and each arm of a branch may be taken. A call is followed with its own
// arguments, so a helper that hides whatever it is given marks only what it is given.
//
//   uses.c      one shape for a member's use, whether it is known or not       follow.c   what an expression may mean
//   signs.c     the members of Unity's that change what a click depends on     steps.c    the same for Unity's members
//   digests.c   a method's writes, calls and assignments, listed once          walk.c     from methods to marks
//
// The objects come from a *stage*, which is a file as it is saved or a world as it runs.
#ifndef HS_UNITY_WRITES_WRITES_H
#define HS_UNITY_WRITES_WRITES_H

#include "scene/graph.h"
#include "unity/code/classes.h"

#include <hitscope/components/listeners.h>

typedef enum hs_find_kind {
    HS_FOUND_NOTHING, // as the `this` of a static method
    HS_FOUND_GAME_OBJECT,
    HS_FOUND_COMPONENT,
    HS_FOUND_VALUE,    // of one of the game's classes, which is on no node
    HS_FOUND_ASSET,    // something in another file, whose GUID is the `name`
    HS_FOUND_RESOURCE, // the same, with its path among the Resources
    HS_FOUND_COPY,     // what Instantiate will make, so that a change to it leaves the original as it is
} hs_find_kind;

// Something that an expression may mean.
typedef struct hs_find {
    hs_find_kind kind;
    uint32_t slot;               // of a GameObject or a component
    uint32_t position;           // from 1, if it has just been read from an array; otherwise 0
    const char *name;            // of its class
    const hs_game_class *script; // null unless that is the game's
    // The stage's own way to tell it from others. Both are null for one of which only the class is known.
    const void *object, *inside;
    const struct hs_frame *maker; // the constructor that is making it, while that is being walked
} hs_find;

typedef HS_ARRAY(hs_find) hs_finds;

// Answers that are remembered. Each is a stretch of the finds, with a find of nothing at its end.
typedef struct hs_answers {
    hs_finds finds;
    hs_map first_by_key;
} hs_answers;

typedef struct hs_stage hs_stage;

// Each `add` appends to `out`.
typedef struct hs_stage_calls {
    // Every component that is a script of the game's.
    hs_status (*add_scripts)(hs_stage *stage, hs_finds *out);
    // The node's components of that class; or with "GameObject", that.
    hs_status (*add_parts)(hs_stage *stage, uint32_t slot, const char *class, hs_finds *out);
    // What a field of the holder has now; for a list, its items.
    hs_status (*add_field)(hs_stage *stage, const hs_find *holder, cs_member *field, hs_finds *out);
    // Whether the method of that script is called from outside the code. It adds the objects that are passed.
    hs_status (*add_passed)(hs_stage *stage, const hs_find *script, const cs_member *method, hs_finds *out,
                            bool *is_called);
    // The key of the component whose `enabled` stands for this one's tick, such as "canvas"; null if there is none.
    const char *(*key_of)(hs_stage *stage, const hs_find *component);
    // The change's file is from the root. The target may be an asset or a resource, which is then being copied.
    hs_status (*mark)(hs_stage *stage, const hs_find *target, hs_scripted_change change);
} hs_stage_calls;

// Set the first three, and leave the rest 0. It is good for as long as the stage's objects stay as they are.
struct hs_stage {
    const hs_stage_calls *calls;
    hs_code *code; // which is open
    const hs_graph *graph;

    hs_finds finds; // a stack
    hs_finds scripts;
    bool knows_scripts;
    hs_answers sought;  // what each search has found
    hs_answers held;    // what each variable, field and result may have
    hs_answers partial; // the same, where that holds only for the question in hand
    HS_ARRAY(uint64_t) partial_keys;
    HS_ARRAY(uint64_t) seen; // a table of identities, for taking out repeats
    hs_map walked;           // methods with their arguments, and large searches that one write has made
    size_t work;             // terms and objects gone through
};

// Past this much work on one stage, no more is marked.
enum { HS_MOST_MARKING_WORK = 50000000 };

// A method, or a part of one, that did not run. Its arguments are not known.
typedef struct hs_passed_over {
    cs_member *method;  // may be a lambda
    const cs_term *arm; // null for all its terms
    cs_place from;      // what stands on earlier lines is left out
} hs_passed_over;

// Marks what any method of a script may write, and those of the values that are saved inside it.
hs_status hs_mark_script(hs_stage *stage, const hs_find *script);
hs_status hs_mark_passed_over(hs_stage *stage, const hs_find *self, hs_passed_over code);
void hs_free_stage(hs_stage *stage);

// Whether it is of that class, derives from it or implements it.
bool hs_find_is_a(const hs_find *find, const char *class);

#endif
