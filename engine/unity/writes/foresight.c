// Whether code may lead to a write at all. Following a call's objects may be far dearer than seeing that its method
// writes nothing, whatever they are. This looks only a few calls ahead, and beyond those anything may be written.
#include "unity/writes/follow.h"

enum { CALLS_AHEAD = 2 };

static bool may_pass_objects(const hs_call_site *call) {
    HS_EACH (cs_term *, argument, &call->arguments)
        if (hs_may_hold_objects((*argument)->type))
            return true;
    return false;
}

// A script's public method is an entry, so it is walked in any case. Only the objects that it is passed are news.
// A generic one has no terms until a call gives it its types.
hs_status hs_calls_entry(hs_stage *stage, const hs_call_site *call, bool *out) {
    const hs_game_class *owner = NULL;
    const unsigned modifiers = call->callee ? call->callee->modifiers : 0;
    const bool is_call_of_base = !call->is_virtual && (modifiers & (CS_VIRTUAL | CS_OVERRIDE));
    if ((modifiers & CS_PUBLIC) && !(modifiers & CS_STATIC) && !is_call_of_base &&
        call->callee->type_arguments.count == 0)
        HS_TRY(hs_class_of_type(stage->code, call->callee->owner, &owner));
    *out = hs_class_is_a(owner, "MonoBehaviour");
    return HS_OK;
}

static hs_status digest_may_write(hs_stage *stage, const hs_digest *digest, int depth, bool *out);

static hs_status call_may_write(hs_stage *stage, const hs_call_site *call, int depth, bool *out) {
    bool is_entry;
    HS_TRY(hs_calls_entry(stage, call, &is_entry));
    *out = !is_entry || may_pass_objects(call);
    const bool is_certain = call->callee && !call->is_virtual && call->callee->kind != MEMBER_CONSTRUCTOR;
    if (!*out || !is_certain || depth == 0)
        return HS_OK;
    const hs_digest *digest;
    HS_TRY(hs_digest_method(stage->code, call->callee, &digest));
    return digest_may_write(stage, digest, depth - 1, out);
}

// The answer is the same on every stage, so it is kept with the code.
static hs_status digest_may_write(hs_stage *stage, const hs_digest *digest, int depth, bool *out) {
    static const bool ANSWERS[] = {false, true};
    *out = digest->write_count > 0;
    if (*out || digest->call_count == 0)
        return HS_OK;
    const uint64_t key = (uintptr_t)digest + (uint64_t)depth;
    const bool *known = hs_recall(stage->code, HS_SHELVED_FORESIGHT, key);
    *out = known && *known;
    for (uint32_t i = 0; !known && i < digest->call_count && !*out; i++)
        HS_TRY(call_may_write(stage, &digest->calls[i], depth, out));
    return known ? HS_OK : hs_shelve(stage->code, HS_SHELVED_FORESIGHT, key, &ANSWERS[*out]);
}

hs_status hs_call_may_write(hs_stage *stage, const hs_call_site *call, bool *out) {
    return call_may_write(stage, call, CALLS_AHEAD, out);
}

hs_status hs_digest_may_write(hs_stage *stage, const hs_digest *digest, bool *out) {
    return digest_may_write(stage, digest, CALLS_AHEAD, out);
}
