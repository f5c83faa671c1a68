// The members of Unity's own classes that change something here.
#include "unity/calls/statements.h"

typedef enum operands { NOTHING, A_SWITCH, A_NUMBER, A_NAME, A_NAME_AND_A_SWITCH } operands;

typedef struct member {
    const char *class; // null for any component that can be ticked
    const char *name;
    hs_effect_kind kind;
    operands takes;
    bool is_property;
    bool only_if_saved; // in C# it is no plain statement
    bool clears;        // its switch is off, unless it takes one
    float number;       // unless it takes one
} member;

#define PROPERTY .is_property = true
#define SAVED_ONLY .only_if_saved = true

static const member members[] = {
    {.class = "GameObject", .name = "SetActive", .kind = HS_EFFECT_ACTIVE, .takes = A_SWITCH},
    {.name = "enabled", .kind = HS_EFFECT_ENABLED, .takes = A_SWITCH, PROPERTY},
    {.class = "Selectable", .name = "interactable", .kind = HS_EFFECT_INTERACTABLE, .takes = A_SWITCH, PROPERTY},
    {.class = "CanvasGroup", .name = "interactable", .kind = HS_EFFECT_INTERACTABLE, .takes = A_SWITCH, PROPERTY},
    {.class = "CanvasGroup", .name = "blocksRaycasts", .kind = HS_EFFECT_BLOCKS_RAYCASTS, .takes = A_SWITCH, PROPERTY},
    {.class = "CanvasGroup", .name = "alpha", .kind = HS_EFFECT_ALPHA, .takes = A_NUMBER, PROPERTY},
    {.class = "Graphic", .name = "raycastTarget", .kind = HS_EFFECT_RAYCAST_TARGET, .takes = A_SWITCH, PROPERTY},
    {.class = "Toggle", .name = "isOn", .kind = HS_EFFECT_IS_ON, .takes = A_SWITCH, PROPERTY},
    {.class = "Toggle", .name = "SetIsOnWithoutNotify", .kind = HS_EFFECT_IS_ON_QUIETLY, .takes = A_SWITCH, SAVED_ONLY},
    {.class = "Animator", .name = "Play", .kind = HS_EFFECT_PLAY, .takes = A_NAME},
    {.class = "Animator", .name = "SetTrigger", .kind = HS_EFFECT_PARAMETER, .takes = A_NAME},
    {.class = "Animator", .name = "SetBool", .kind = HS_EFFECT_PARAMETER, .takes = A_NAME_AND_A_SWITCH},
    {.class = "Animator",
     .name = "ResetTrigger",
     .kind = HS_EFFECT_PARAMETER,
     .takes = A_NAME,
     .clears = true,
     SAVED_ONLY},
    {.class = "Transform", .name = "SetAsFirstSibling", .kind = HS_EFFECT_SIBLING_INDEX, SAVED_ONLY},
    {.class = "Transform", .name = "SetAsLastSibling", .kind = HS_EFFECT_SIBLING_INDEX, .number = -1, SAVED_ONLY},
    {.class = "Transform", .name = "SetSiblingIndex", .kind = HS_EFFECT_SIBLING_INDEX, .takes = A_NUMBER, SAVED_ONLY},
    {.class = "Selectable", .name = "value", .kind = HS_EFFECT_VALUE, .takes = A_NUMBER, PROPERTY, SAVED_ONLY},
};

static const member *find_member(const hs_actor *actor, hs_member_use use, const char *name) {
    const bool is_setter = use == USE_SAVED && strncmp(name, "set_", strlen("set_")) == 0;
    name += is_setter ? strlen("set_") : 0;
    if (hs_cs_field_named(actor->script, name)) // the script has one of its own by that name
        return NULL;
    for (const member *m = members; m < members + HS_COUNT(members); m++) {
        const bool use_fits = m->is_property == (is_setter || use == USE_ASSIGNED);
        if (!use_fits || strcmp(m->name, name) != 0 || (m->only_if_saved && use != USE_SAVED))
            continue;
        if (m->class ? hs_actor_is_a(actor, m->class) : actor_has_tick(actor))
            return m;
    }
    return NULL;
}

static bool same_node(hs_node a, hs_node b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

// An effect looks at `activeSelf` when it runs, but the script may have looked earlier, and passed the answer on. If
// the node was set in between, the old value can still be told as long as it was set from itself.
static bool take_active(const hs_binder *b, hs_known value, hs_effect *effect) {
    effect->from = HS_FROM_ACTIVE;
    effect->of = value.of;
    effect->negate = !value.on;
    for (uint32_t i = value.read_at; i < b->effects.count; i++) {
        const hs_effect *since = &b->effects.items[i];
        if (since->kind != HS_EFFECT_ACTIVE || !same_node(since->node, value.of))
            continue;
        if (since->from != HS_FROM_ACTIVE || !same_node(since->of, value.of))
            return false;
        effect->negate ^= since->negate;
    }
    return true;
}

static bool take_switch(const hs_binder *b, hs_known value, hs_effect *effect) {
    if (value.kind == KNOWN_BY_ACTIVE)
        return take_active(b, value, effect);
    if (value.kind == KNOWN_BY_EVENT) {
        effect->from = HS_FROM_EVENT;
        effect->negate = !value.on;
        return true;
    }
    effect->on = value.on;
    return value.kind == KNOWN_SWITCH;
}

static bool take_operands(const hs_binder *b, operands takes, const hs_known *values, uint32_t count,
                          hs_effect *effect) {
    switch (takes) {
    case NOTHING:
        return count == 0;
    case A_SWITCH:
        return count == 1 && take_switch(b, values[0], effect);
    case A_NUMBER:
        if (count != 1)
            return false;
        effect->from = values[0].kind == KNOWN_BY_EVENT ? HS_FROM_EVENT : HS_FROM_LITERAL;
        effect->number = values[0].number;
        return values[0].kind == KNOWN_NUMBER || values[0].kind == KNOWN_BY_EVENT;
    case A_NAME:
    case A_NAME_AND_A_SWITCH:
        if (count != (takes == A_NAME ? 1 : 2) || values[0].kind != KNOWN_STRING)
            return false;
        effect->name = values[0].text;
        return takes == A_NAME || take_switch(b, values[1], effect);
    }
    return false;
}

hs_status hs_gather_member(hs_gathering *g, const hs_actor *actor, hs_member_use use, const char *name,
                           const hs_known *values, uint32_t count, bool *is_added) {
    hs_binder *b = g->binder;
    const member *m = find_member(actor, use, name);
    *is_added = false;
    if (!m)
        return HS_OK;
    hs_effect effect = {
        .kind = m->kind, .node = hs_handle_of(b->importer, actor->node), .on = !m->clears, .number = m->number};
    if (!take_operands(b, m->takes, values, count, &effect))
        return HS_OK;
    if (m->kind == HS_EFFECT_INTERACTABLE && hs_actor_is_a(actor, "CanvasGroup"))
        effect.name = hs_tables[HS_GROUP]->name;
    if (m->kind == HS_EFFECT_ENABLED)
        effect.name = hs_enabled_key(b, actor);
    if (m->kind == HS_EFFECT_ENABLED && !effect.name) {
        if (actor->object->class != U_SCRIPT)
            return HS_OK;
        effect.kind = HS_EFFECT_SCRIPT_ENABLED;
        effect.name = actor->class;
    }
    *is_added = true;
    return HS_PUSH(b->allocator, &b->effects, effect);
}

static bool is_change_of(hs_scripted_field field, hs_scripted_change *out) {
    out->field = field;
    return true;
}

bool hs_field_of_effect(const hs_effect *effect, hs_scripted_change *out) {
    const bool is_on = effect->kind == HS_EFFECT_ALPHA ? effect->number > 0 : effect->on;
    out->to = is_on ? HS_TO_ON : HS_TO_OFF;
    out->to = effect->from == HS_FROM_LITERAL ? out->to : HS_TO_UNKNOWN;
    switch (effect->kind) {
    case HS_EFFECT_ACTIVE:
        return is_change_of(HS_SCRIPTED_ACTIVE, out);
    case HS_EFFECT_ENABLED:
    case HS_EFFECT_SCRIPT_ENABLED:
        out->component = effect->name;
        return is_change_of(HS_SCRIPTED_ENABLED, out);
    case HS_EFFECT_INTERACTABLE:
        out->component = effect->name;
        return is_change_of(HS_SCRIPTED_INTERACTABLE, out);
    case HS_EFFECT_BLOCKS_RAYCASTS:
        return is_change_of(HS_SCRIPTED_BLOCKS_RAYCASTS, out);
    case HS_EFFECT_ALPHA:
        return is_change_of(HS_SCRIPTED_ALPHA, out);
    case HS_EFFECT_RAYCAST_TARGET:
        return is_change_of(HS_SCRIPTED_RAYCAST_TARGET, out);
    case HS_EFFECT_IS_ON:
    case HS_EFFECT_IS_ON_QUIETLY:
        return is_change_of(HS_SCRIPTED_IS_ON, out);
    case HS_EFFECT_PARAMETER:
    case HS_EFFECT_PLAY:
        out->to = HS_TO_UNKNOWN;
        return is_change_of(HS_SCRIPTED_ANIMATOR, out);
    case HS_EFFECT_SIBLING_INDEX:
        out->to = HS_TO_UNKNOWN;
        return is_change_of(HS_SCRIPTED_ORDER, out);
    case HS_EFFECT_ADD_LISTENER:
    case HS_EFFECT_LOAD_SCENE:
    case HS_EFFECT_VALUE:
        return false;
    }
    return false;
}
