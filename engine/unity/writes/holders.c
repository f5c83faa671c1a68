// Working out what a holder may have: a variable, a field, or a method's result. One that depends on itself, as in
// `at = at.parent`, is followed round twice. Each is worked out once, or code whose values all depend on each other
// would take for ever. An answer serves all later questions too, unless it is *partial*: a cycle, a limit or the
// question's own circumstances have had a say in it.
#include "unity/writes/follow.h"

enum { MOST_ROUNDS = 2, MOST_KEPT_FINDS = 262144 };

uint64_t hs_key_of_arguments(const hs_stage *stage, const hs_frame *frame) {
    uint64_t key = 0;
    for (uint32_t i = 0; i < HS_MOST_FOLLOWED_ARGUMENTS; i++) {
        const hs_argument *argument = &frame->arguments[i];
        const cs_term *constant = argument->constant.term;
        if (constant) {
            const uint64_t value =
                constant->kind == TERM_STRING ? (uintptr_t)constant->literal : (uint64_t)constant->constant.integer;
            key = hs_hash_combine(hs_hash_combine(key, value), i * 2 + argument->constant.is_negated);
        }
        uint64_t finds = 0; // their order changes no answer
        for (uint32_t j = argument->finds.first; j < argument->finds.end; j++)
            finds += hs_identity_of(&stage->finds.items[j]);
        key = hs_hash_combine(key, finds);
    }
    return key;
}

uint64_t hs_key_of_frame(const hs_frame *frame) {
    uint64_t key = hs_hash_combine((uintptr_t)frame->digest + frame->callers, hs_identity_of(&frame->self));
    if (frame->self.maker)
        key = hs_hash_combine(key, hs_key_of_frame(frame->self.maker));
    return frame->callers == HS_ONE_CALLER ? hs_hash_combine(key, frame->arguments_key) : key;
}

hs_follower hs_start_question(hs_stage *stage) {
    if (stage->held.finds.count > MOST_KEPT_FINDS) {
        stage->held.finds.count = 0;
        hs_map_clear(&stage->held.first_by_key);
    }
    HS_EACH (const uint64_t, key, &stage->partial_keys)
        hs_map_remove(&stage->partial.first_by_key, *key);
    stage->partial_keys.count = stage->partial.finds.count = 0;
    return (hs_follower){.stage = stage};
}

static uint32_t count_rounds(const hs_follower *f, uint64_t key) {
    uint32_t rounds = 0;
    for (uint32_t i = 0; i < f->open_count; i++)
        rounds += f->open[i].key == key;
    return rounds;
}

static hs_status add_answer(hs_follower *f, const hs_answers *answers, uint64_t key, bool *is_known) {
    const uint32_t first = hs_map_get(&answers->first_by_key, key);
    *is_known = first != HS_NONE;
    return *is_known ? hs_add_finds(f, &answers->finds, answer_from(answers, first)) : HS_OK;
}

hs_status hs_open_holder(hs_follower *f, const void *holder, uint64_t context, bool *is_opened) {
    hs_stage *stage = f->stage;
    const uint64_t key = hs_hash_combine((uintptr_t)holder, context);
    bool is_known;
    *is_opened = false;
    HS_TRY(add_answer(f, &stage->held, key, &is_known));
    if (is_known)
        return HS_OK;
    HS_TRY(add_answer(f, &stage->partial, key, &is_known));
    *is_opened =
        !is_known && count_rounds(f, key) < MOST_ROUNDS && f->open_count < HS_DEEPEST_FOLLOWING && !hs_is_exhausted(f);
    if (*is_opened)
        f->open[f->open_count++] = (hs_opened){.key = key, .first = stage->finds.count, .cuts_before = f->cuts};
    else
        f->cuts++;
    return HS_OK;
}

// Keeps the first of each among the finds from `first` on.
static hs_status drop_repeats(hs_stage *stage, uint32_t first) {
    hs_finds *finds = &stage->finds;
    uint32_t size = 2;
    while (size < 2 * (finds->count - first))
        size *= 2;
    HS_TRY(HS_REFILL(stage_allocator(stage), &stage->seen, size));
    uint64_t *seen = stage->seen.items;
    uint32_t kept = first;
    for (uint32_t i = first; i < finds->count; i++) {
        const uint64_t identity = hs_identity_of(&finds->items[i]) | 1; // so that 0 is a free place
        uint32_t at = (uint32_t)(identity >> 32) & (size - 1);
        while (seen[at] != 0 && seen[at] != identity)
            at = (at + 1) & (size - 1);
        if (seen[at] == 0)
            finds->items[kept++] = finds->items[i];
        seen[at] = identity;
    }
    finds->count = kept;
    return HS_OK;
}

// What a holder has is kept once each, and in no order that an index could choose from.
hs_status hs_close_holder(hs_follower *f) {
    hs_stage *stage = f->stage;
    const hs_allocator *allocator = stage_allocator(stage);
    const hs_opened open = f->open[--f->open_count];
    if (stage->finds.count - open.first > 1)
        HS_TRY(drop_repeats(stage, open.first));
    // The outermost holder has had all the rounds that any question would give it.
    bool is_partial = f->was_spared || (f->cuts != open.cuts_before && f->open_count > 0);
    for (uint32_t i = open.first; i < stage->finds.count; i++) {
        stage->finds.items[i].position = 0;
        is_partial |= stage->finds.items[i].maker != NULL; // which lasts only as long as its walk
    }
    if (is_partial)
        HS_TRY(HS_PUSH(allocator, &stage->partial_keys, open.key));
    hs_answers *answers = is_partial ? &stage->partial : &stage->held;
    const uint32_t first_held = answers->finds.count;
    HS_TRY(HS_RESERVE(allocator, &answers->finds, (size_t)first_held + (stage->finds.count - open.first)));
    for (uint32_t i = open.first; i < stage->finds.count; i++)
        answers->finds.items[answers->finds.count++] = stage->finds.items[i];
    return hs_end_answer(stage, answers, open.key, first_held);
}
