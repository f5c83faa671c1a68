// Turning a call into effects. A method's plain statements are written out in place, with the methods that they call,
// so a value is either known on import, or is one of the two that an effect can look up when it runs.
#ifndef HS_UNITY_CALLS_STATEMENTS_H
#define HS_UNITY_CALLS_STATEMENTS_H

#include "unity/calls/binder.h"

enum { HS_MOST_ARGUMENTS = 8 };

typedef enum hs_known_kind {
    KNOWN_NOT,
    KNOWN_SWITCH,
    KNOWN_NUMBER,
    KNOWN_STRING,
    KNOWN_OBJECT,
    KNOWN_BY_EVENT,  // the event's own value
    KNOWN_BY_ACTIVE, // `activeSelf` of a node
} hs_known_kind;

typedef struct hs_known {
    hs_known_kind kind;
    bool on; // a switch; for the last two kinds, false if it is negated
    float number;
    const char *text;
    const hs_unity_object *object;
    hs_node of;
    uint32_t read_at; // how many effects the binder had when `of` was looked at
} hs_known;

// A method while it is being written out.
typedef struct hs_frame {
    const struct hs_frame *caller;
    hs_actor self;
    const hs_cs_method *method;
    hs_known arguments[HS_MOST_ARGUMENTS];
    int depth;
} hs_frame;

// One call while its effects are being gathered, on top of the binder's.
typedef struct hs_gathering {
    hs_binder *binder;
    uint32_t first_effect;
    uint32_t statements, ran, passed_over;
    bool endless;
    bool is_ever_made; // so that what it covers need not be called scripted
} hs_gathering;

// ---- statements.c

hs_gathering hs_start_gathering(hs_binder *b, bool is_ever_made);
// Writes out a method, given its arguments. `caller` may be null.
hs_status hs_gather_method(hs_gathering *g, const hs_frame *caller, hs_frame frame);
// Moves the effects into the call, and sets how much of it they cover.
hs_status hs_finish_gathering(hs_gathering *g, hs_call *call);
// Notes in the call where its method is declared.
hs_status hs_cite_method(hs_binder *b, const hs_cs_method *method, hs_call *call);

// ---- values.c

// The value of these tokens, which must be one value and no more.
hs_status hs_read_value(hs_gathering *g, const hs_frame *frame, hs_cs_range tokens, hs_known *out);
// Reads `X.` for as long as that goes on, and moves `at` to the member after it. With no `X.`, the actor is the script
// itself. There is none if X is not plain, or nothing is saved in it.
hs_status hs_read_actor(hs_binder *b, const hs_frame *frame, const hs_cs_token **at, hs_actor *out);
// The one method that a call with these arguments means; null if that is not certain. `from` is the class that the
// call is written in, if it is on the same object, and `of_base` is for `base.Method()`.
const hs_cs_method *hs_choose_method(const hs_cs_script *script, const hs_cs_class *from, bool of_base,
                                     const char *name, const hs_known *arguments, uint32_t count);
// The value of a literal or of its negation, such as a parameter's default.
hs_known hs_literal_value(hs_cs_range tokens);

// ---- effects.c

typedef enum hs_member_use {
    USE_ASSIGNED, // in a statement
    USE_CALLED,   // in a statement
    USE_SAVED,    // in a saved call, where a setter is `set_NAME`
} hs_member_use;

// Adds the effect of one of Unity's own members. `is_added` gets false if it has none here, or a value is not known.
hs_status hs_gather_member(hs_gathering *g, const hs_actor *actor, hs_member_use use, const char *name,
                           const hs_known *values, uint32_t count, bool *is_added);
// The field that the effect changes. False if it changes none.
bool hs_field_of_effect(const hs_effect *effect, hs_scripted_change *out);

#endif
