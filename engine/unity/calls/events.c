// Where a component keeps its UnityEvents, and when each is sent.
#include "unity/calls/saved.h"

enum { DEEPEST_EVENT = 6 };

static hs_status bind_event_trigger(hs_binder *b, const hs_actor *owner) {
    // By eventID. Those that are left out are for keyboards and gamepads.
    static const hs_when whens[] = {HS_WHEN_ENTER,         HS_WHEN_EXIT,       HS_WHEN_DOWN,    HS_WHEN_UP,
                                    HS_WHEN_POINTER_CLICK, HS_WHEN_DRAG,       HS_WHEN_DROP,    HS_WHEN_SCROLL,
                                    HS_WHEN_OTHER,         HS_WHEN_OTHER,      HS_WHEN_OTHER,   HS_WHEN_OTHER,
                                    HS_WHEN_DRAG_PRIMED,   HS_WHEN_BEGIN_DRAG, HS_WHEN_END_DRAG};
    const hs_value *entries = hs_u_field(owner->object, U_m_Delegates), *entry;
    for (uint32_t i = 0; (entry = hs_u_item(entries, i)) != NULL; i++) {
        const uint64_t id = (uint64_t)hs_u_int64(hs_u_member(entry, "eventID"), 0);
        HS_TRY(hs_bind_event(b, (hs_saved_event){.owner = owner,
                                                 .saved = hs_u_member(entry, "callback"),
                                                 .when = id < HS_COUNT(whens) ? whens[id] : HS_WHEN_OTHER,
                                                 .passes = "BaseEventData",
                                                 .names_owner = true}));
    }
    return HS_OK;
}

// Events that only a script's own code sets off, at any depth of its fields.
static hs_status bind_other_events(hs_binder *b, const hs_actor *owner, const hs_value *value, int depth) {
    if (hs_u_member(value, "m_PersistentCalls"))
        return hs_bind_event(
            b, (hs_saved_event){.owner = owner, .saved = value, .when = HS_WHEN_OTHER, .names_owner = true});
    for (uint32_t i = 0; value && value->kind != HS_VALUE_SCALAR && depth < DEEPEST_EVENT && i < value->count; i++)
        HS_TRY(bind_other_events(b, owner, &value->items[i], depth + 1));
    return HS_OK;
}

// What the control's event passes when its value changes; null if it has no such event that is sent here.
static const char *value_type(const hs_unity_object *object, hs_script_kind kind, hs_unity_key key) {
    if (key == U_onValueChanged)
        return kind == U_TOGGLE ? "bool" : NULL;
    if (kind == U_SLIDER || kind == U_SCROLLBAR)
        return "float";
    if (kind == U_SCROLL_RECT)
        return "Vector2";
    const bool is_selectable = u_has(object, U_m_Navigation) || kind == U_SELECTABLE;
    return is_selectable && !u_has(object, U_m_CharacterLimit) ? "int" : NULL;
}

hs_status hs_bind_saved_calls(hs_binder *b, const hs_actor *owner) {
    static const hs_unity_key value_keys[] = {U_onValueChanged, U_m_OnValueChanged};
    hs_script_facts facts;
    HS_TRY(hs_identify_script(b->importer, owner->object, &facts));
    // A button that was written from scratch is no control here, and only handles the click.
    const bool is_own_button = facts.kind == U_UNKNOWN;
    HS_TRY(hs_bind_event(b, (hs_saved_event){.owner = owner,
                                             .saved = hs_u_field(owner->object, U_m_OnClick),
                                             .when = is_own_button ? HS_WHEN_POINTER_CLICK : HS_WHEN_CLICK,
                                             .passes = is_own_button ? NULL : "",
                                             .names_owner = is_own_button}));
    for (size_t i = 0; i < HS_COUNT(value_keys); i++) {
        const char *passes = value_type(owner->object, facts.kind, value_keys[i]);
        HS_TRY(hs_bind_event(b, (hs_saved_event){.owner = owner,
                                                 .saved = hs_u_field(owner->object, value_keys[i]),
                                                 .when = passes ? HS_WHEN_VALUE_CHANGED : HS_WHEN_OTHER,
                                                 .passes = passes,
                                                 .names_owner = !passes}));
    }
    HS_TRY(bind_event_trigger(b, owner));
    return bind_other_events(b, owner, hs_u_field(owner->object, U_own_fields), 0);
}
