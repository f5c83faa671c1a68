// A trail is the way from a script to the objects that an expression may mean, such as `pages[i].gameObject`: from
// itself, to its field `pages`, to their GameObjects. It is worked out once for a class, and followed for each
// component of that class. The order of statements plays no part, so a variable means all that is ever put in it.
#ifndef HS_UNITY_CSHARP_TRAILS_H
#define HS_UNITY_CSHARP_TRAILS_H

#include "unity/csharp/bodies.h"
#include "unity/csharp/script.h"

typedef enum hs_cs_step {
    // Starts.
    CS_TO_SELF,
    CS_TO_CLASS,    // every component of the game's class `name`
    CS_TO_NAMED,    // every GameObject with the name or path `name`
    CS_TO_ARGUMENT, // the objects that saved calls pass to the method `name`
    CS_TO_EITHER,   // wherever `before` or `other` leads
    // Steps from where `before` leads.
    CS_TO_FIELD, // or property; a list stands for its items
    CS_TO_GAME_OBJECT,
    CS_TO_TRANSFORM,
    CS_TO_PARENT,
    CS_TO_COMPONENT, // of the class `name`, as in the next three
    CS_TO_FIRST_BELOW,
    CS_TO_ALL_BELOW,
    CS_TO_FIRST_ABOVE,
    CS_TO_CHILD, // at the path `name`; or if that is null at `index`; or if that is negative, each one
    CS_TO_ITEMS, // those of a `foreach`: a list's items, or a transform's children
} hs_cs_step;

typedef struct hs_cs_trail {
    hs_cs_step step;
    const struct hs_cs_trail *before, *other;
    const char *name;
    int index;
} hs_cs_trail;

// Lays the trails of one class. Set the first two.
typedef struct hs_cs_tracer {
    hs_arena *arena;
    const hs_cs_script *script;
    size_t work; // tokens and fields looked at
    int depth;
    bool failed; // for lack of memory
} hs_cs_tracer;

// Past this much work on one class, no more trails are laid.
enum { HS_CS_MOST_WORK = 20000000 };

// Counts a search through the method and the class's fields. False if there is no work left for it.
static inline bool cs_may_search(hs_cs_tracer *t, const hs_cs_method *method) {
    t->work += (size_t)(method->body.end - method->body.first) + method->parameter_count + t->script->field_count;
    return t->work <= HS_CS_MOST_WORK;
}

// The trail of the expression that ends with the token `last`; null if it cannot be followed.
const hs_cs_trail *hs_cs_trace(hs_cs_tracer *t, const hs_cs_method *method, const hs_cs_token *last);
// The trail of what `member` is a member of: what stands before its dot, or else the script itself.
const hs_cs_trail *hs_cs_trace_owner(hs_cs_tracer *t, const hs_cs_method *method, const hs_cs_token *member);
// The trail of what is put into the variable or list `name` at this very token; null if nothing is.
const hs_cs_trail *hs_cs_trace_filling(hs_cs_tracer *t, const hs_cs_method *method, const hs_cs_token *name);
// The class of a field's or variable's items, or its own if it is no list.
const char *hs_cs_item_class(hs_cs_type type);

#endif
