// Following an expression to the objects that it may mean. Each function appends them to the stage's stack of finds.
#ifndef HS_UNITY_WRITES_FOLLOW_H
#define HS_UNITY_WRITES_FOLLOW_H

#include "unity/writes/digests.h"
#include "unity/writes/writes.h"

enum { HS_MOST_FOLLOWED_ARGUMENTS = 8 };

// A switch, a number or a string that is known before the game runs.
typedef struct hs_constant {
    const cs_term *term; // null if it is not known
    bool is_negated;
} hs_constant;

// Some of the finds on the stack.
typedef struct hs_stretch {
    uint32_t first, end;
} hs_stretch;

typedef struct hs_argument {
    hs_stretch finds;
    hs_constant constant;
} hs_argument;

// Who calls a method, which decides what its parameters may be.
typedef enum hs_callers {
    HS_ONE_CALLER,    // whose arguments the frame has
    HS_OUTER_CALLERS, // any from outside its class
    HS_ALL_CALLERS,
} hs_callers;

// A method, with what it is called on.
typedef struct hs_frame {
    const hs_digest *digest;
    hs_find self;
    hs_callers callers;
    hs_argument arguments[HS_MOST_FOLLOWED_ARGUMENTS];
    uint64_t arguments_key;
} hs_frame;

enum { HS_DEEPEST_FOLLOWING = 24 };

// A variable, a field or a result that is being worked out.
typedef struct hs_opened {
    uint64_t key;
    uint32_t first; // of its finds
    uint32_t cuts_before;
} hs_opened;

// One question, such as what one write may change.
typedef struct hs_follower {
    hs_stage *stage;
    uint32_t work;
    hs_opened open[HS_DEEPEST_FOLLOWING];
    uint32_t open_count;
    uint32_t cuts;   // how often a holder has given only a partial answer
    uint32_t depth;  // of terms
    uint64_t write;  // if not 0, a large search is made only once for all followers that have the same
    bool was_spared; // so one was left out
} hs_follower;

// ---- follow.c

hs_status hs_follow(hs_follower *f, const hs_frame *frame, hs_expression expression);
hs_constant hs_constant_of(const hs_frame *frame, const cs_term *term);
// Works out the arguments of a call into `callee`. Their finds stay on the stack.
hs_status hs_follow_arguments(hs_follower *f, const hs_frame *caller, cs_terms arguments, hs_frame *callee);
// The method that a call runs on that object; null if it has none.
cs_member *hs_method_for(const hs_stage *stage, const hs_call_site *call, const hs_find *self);
// A field or a property of the game's.
hs_status hs_follow_member(hs_follower *f, const hs_frame *frame, hs_find holder, cs_member *member);

// ---- holders.c

// It ends the question before.
hs_follower hs_start_question(hs_stage *stage);
// Two frames with the same key give the same answers.
uint64_t hs_key_of_frame(const hs_frame *frame);
uint64_t hs_key_of_arguments(const hs_stage *stage, const hs_frame *frame);
// `context` tells whose the holder is. If it is opened, add what it may have and then close it; otherwise that has been
// added, as far as it will be.
hs_status hs_open_holder(hs_follower *f, const void *holder, uint64_t context, bool *is_opened);
hs_status hs_close_holder(hs_follower *f);

// ---- finds.c

hs_status hs_add_find(hs_follower *f, hs_find find);
// Adds some of a list, which may be the stack itself.
hs_status hs_add_finds(hs_follower *f, const hs_finds *list, hs_stretch stretch);
// Takes those off the stack, and moves the later ones down.
void hs_drop_finds(hs_stage *stage, hs_stretch dropped);
// Counts some work, and tells whether there is none left for this question.
bool hs_is_exhausted(hs_follower *f);
// Remembers the finds from `first` on, which have just been added to the answers.
hs_status hs_end_answer(hs_stage *stage, hs_answers *answers, uint64_t key, uint32_t first);
// Every script that is of a class: that of `type` or its items, or else the one of that name.
hs_status hs_add_instances(hs_follower *f, cs_type *type, const char *name);
// Every GameObject with that name or path.
hs_status hs_add_named(hs_follower *f, const char *path);
// The node below at a path of names; 0 if there is none.
uint32_t hs_descend(hs_follower *f, uint32_t slot, const char *path);
// A value of which only the class is known; none if that is not the game's.
hs_status hs_add_blank(hs_follower *f, cs_type *type);
uint64_t hs_identity_of(const hs_find *find);

// ---- foresight.c

// Whether the call is of a script's public method, which is walked for that script's own sake.
hs_status hs_calls_entry(hs_stage *stage, const hs_call_site *call, bool *out);
// These give false only if walking it could mark nothing.
hs_status hs_call_may_write(hs_stage *stage, const hs_call_site *call, bool *out);
hs_status hs_digest_may_write(hs_stage *stage, const hs_digest *digest, bool *out);

// ---- steps.c

// The use of a member that is not the game's, or is unknown.
hs_status hs_follow_outer_use(hs_follower *f, const hs_frame *frame, const hs_use *use);
hs_status hs_follow_path(hs_follower *f, const hs_frame *frame, const char *path, size_t length);

static inline const hs_allocator *stage_allocator(const hs_stage *stage) {
    return &stage->code->shelf->arena.allocator;
}

static inline cs_program *stage_program(const hs_stage *stage) {
    return stage->code->loan.program;
}

static inline hs_stretch answer_from(const hs_answers *answers, uint32_t first) {
    uint32_t end = first;
    while (answers->finds.items[end].kind != HS_FOUND_NOTHING)
        end++;
    return (hs_stretch){.first = first, .end = end};
}

static inline hs_stretch finds_since(const hs_stage *stage, uint32_t first) {
    return (hs_stretch){.first = first, .end = stage->finds.count};
}

#endif
