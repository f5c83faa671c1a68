#include "unity/csharp/changes.h"

#include "unity/csharp/builtins.h"

typedef enum usage {
    ASSIGNED,    // X.member = value
    CALLED,      // X.Member(value)
    CALLED_WITH, // Member(X, value)
    PUT_INTO,    // Member(..., X), with perhaps a bool after it
    MENTIONED,   // X.member
} usage;

typedef struct sign {
    const char *members;
    usage usage;
    hs_scripted_field field;
    const char *class;
} sign;

#define SHOWING_WORDS " Show Hide SetVisible SetVisibility SetShown Activate Deactivate "

static const sign signs[] = {
    {" SetActive SetActiveRecursively ", CALLED, HS_SCRIPTED_ACTIVE, NULL},
    {" SetActive SetActiveSelf ", CALLED_WITH, HS_SCRIPTED_ACTIVE, NULL},
    {" active ", ASSIGNED, HS_SCRIPTED_ACTIVE, "GameObject"},
    // Unity's classes have no such methods, so these are a game's extensions.
    {SHOWING_WORDS, CALLED, HS_SCRIPTED_ACTIVE, "GameObject"},
    {SHOWING_WORDS, CALLED, HS_SCRIPTED_BLOCKS_RAYCASTS, "CanvasGroup"},
    {" enabled ", ASSIGNED, HS_SCRIPTED_ENABLED, NULL},
    {" interactable isEnabled ", ASSIGNED, HS_SCRIPTED_INTERACTABLE, NULL},
    {" blocksRaycasts ", ASSIGNED, HS_SCRIPTED_BLOCKS_RAYCASTS, "CanvasGroup"},
    {" alpha ", ASSIGNED, HS_SCRIPTED_ALPHA, NULL},
    {" DOFade LeanAlpha ", CALLED, HS_SCRIPTED_ALPHA, "CanvasGroup"},
    {" alphaCanvas ", CALLED_WITH, HS_SCRIPTED_ALPHA, "CanvasGroup"},
    {" raycastTarget ", ASSIGNED, HS_SCRIPTED_RAYCAST_TARGET, "Graphic"},
    {" isOn ", ASSIGNED, HS_SCRIPTED_IS_ON, "Toggle"},
    {" SetIsOnWithoutNotify ", CALLED, HS_SCRIPTED_IS_ON, "Toggle"},
    {" SetTrigger SetBool SetInteger SetFloat Play CrossFade ", CALLED, HS_SCRIPTED_ANIMATOR, "Animator"},
    {" anchoredPosition anchoredPosition3D position localPosition anchorMin anchorMax offsetMin offsetMax pivot ",
     ASSIGNED, HS_SCRIPTED_POSITION, "Transform"},
    {" Translate SetPositionAndRotation SetLocalPositionAndRotation SetInsetAndSizeFromParentEdge DOAnchorPos "
     "DOAnchorPosX DOAnchorPosY DOAnchorPos3D DOAnchorMin DOAnchorMax DOPivot DOPivotX DOPivotY DOMove DOMoveX DOMoveY "
     "DOLocalMove DOLocalMoveX DOLocalMoveY ",
     CALLED, HS_SCRIPTED_POSITION, "Transform"},
    {" LeanMove LeanMoveX LeanMoveY LeanMoveLocal LeanMoveLocalX LeanMoveLocalY ", CALLED, HS_SCRIPTED_POSITION, NULL},
    {" move moveX moveY moveLocal moveLocalX moveLocalY MoveTo MoveFrom MoveBy ", CALLED_WITH, HS_SCRIPTED_POSITION,
     NULL},
    {" sizeDelta localScale ", ASSIGNED, HS_SCRIPTED_SIZE, "Transform"},
    {" SetSizeWithCurrentAnchors DOSizeDelta DOScale DOScaleX DOScaleY ", CALLED, HS_SCRIPTED_SIZE, "Transform"},
    {" matchWidthOrHeight referenceResolution scaleFactor uiScaleMode screenMatchMode ", ASSIGNED, HS_SCRIPTED_SIZE,
     "CanvasScaler"},
    {" orthographicSize fieldOfView rect pixelRect aspect ", ASSIGNED, HS_SCRIPTED_SIZE, "Camera"},
    {" LeanScale ", CALLED, HS_SCRIPTED_SIZE, NULL},
    {" scale ScaleTo ScaleFrom ", CALLED_WITH, HS_SCRIPTED_SIZE, NULL},
    {" SetParent SetAsLastSibling SetAsFirstSibling SetSiblingIndex ", CALLED, HS_SCRIPTED_ORDER, "Transform"},
    {" parent ", ASSIGNED, HS_SCRIPTED_ORDER, "Transform"},
    {" sortingOrder overrideSorting ", ASSIGNED, HS_SCRIPTED_ORDER, "Canvas"},
    {" text ", ASSIGNED, HS_SCRIPTED_TEXT, NULL},
    {" onClick onValueChanged onEndEdit onSubmit triggers OnClickAsObservable OnValueChangedAsObservable "
     "OnClickAsync ",
     MENTIONED, HS_SCRIPTED_LISTENERS, NULL},
    {" Destroy DestroyImmediate ", CALLED_WITH, HS_SCRIPTED_DESTROYED, NULL},
    {" Instantiate ", CALLED_WITH, HS_SCRIPTED_COPIED, NULL},
    {" Instantiate SetParent ", PUT_INTO, HS_SCRIPTED_FILLED, "Transform"},
};

typedef struct shelf {
    HS_ARRAY(hs_cs_summary) summaries;
    hs_map by_script;
    hs_map first_sign; // by a member's name, since most words are none
    bool knows_signs;
} shelf;

typedef struct summariser {
    const shelf *shelf;
    hs_cs_tracer tracer;
    hs_cs_summary summary;
    const hs_cs_change **last_change;
    const hs_cs_method *method;
} summariser;

static void release(void *block, const hs_allocator *allocator) {
    shelf *s = block;
    HS_RELEASE(allocator, &s->summaries);
    hs_map_free(allocator, &s->by_script);
    hs_map_free(allocator, &s->first_sign);
}

static const hs_project_store STORE = {.size = sizeof(shelf), .release = release};

static hs_status index_signs(const hs_allocator *allocator, shelf *s) {
    for (uint32_t i = HS_COUNT(signs); !s->knows_signs && i-- > 0;)
        for (const char *at = signs[i].members + 1; *at; at += strcspn(at, " ") + 1)
            HS_TRY(hs_map_put(allocator, &s->first_sign, hs_hash_bytes(at, strcspn(at, " ")), i));
    s->knows_signs = true;
    return HS_OK;
}

static hs_scripted_value value_of(hs_cs_range value, hs_scripted_field field) {
    float number;
    if (value.end - value.first != 1)
        return HS_TO_UNKNOWN;
    if (field == HS_SCRIPTED_ALPHA && hs_cs_number(value.first, &number))
        return number > 0 ? HS_TO_ON : HS_TO_OFF;
    const bool is_switch = field != HS_SCRIPTED_DESTROYED && field != HS_SCRIPTED_COPIED;
    if (is_switch && cs_is_one_of(value.first, " true false "))
        return cs_is(value.first, "true") ? HS_TO_ON : HS_TO_OFF;
    return HS_TO_UNKNOWN;
}

static void add_change(summariser *s, hs_cs_change change) {
    change.method = s->method;
    hs_cs_change *kept = change.trail ? hs_arena_copy(s->tracer.arena, &change, sizeof change) : NULL;
    s->tracer.failed |= change.trail && !kept;
    if (kept) {
        *s->last_change = kept;
        s->last_change = &kept->next;
    }
}

// Whether a member with no dot before it is the script's own, and no variable or key of an initializer.
static bool is_own_member(const summariser *s, const hs_cs_token *member) {
    return cs_is(hs_cs_value_end(member), ";") && !hs_cs_is_local(s->method, member->text);
}

// SetParent has it first. Instantiate has it after the original, or after a position and a rotation too.
static const hs_cs_trail *trace_new_parent(summariser *s, const hs_cs_token *member, const hs_cs_token *bracket) {
    enum { AFTER_ORIGINAL = 1, AFTER_ROTATION = 3 };
    hs_cs_range parent = hs_cs_argument(bracket, cs_is(member, "SetParent") ? 0 : AFTER_ROTATION);
    if (parent.first == parent.end)
        parent = hs_cs_argument(bracket, AFTER_ORIGINAL);
    return parent.first < parent.end ? hs_cs_trace(&s->tracer, s->method, parent.end - 1) : NULL;
}

static void try_sign(summariser *s, const sign *sought, const hs_cs_token *member) {
    const hs_cs_token *bracket = hs_cs_skip_type_arguments(member + 1);
    const bool is_call = cs_is(bracket, "("), has_owner = cs_is_dot(member - 1);
    if (!cs_may_search(&s->tracer, s->method))
        return;
    hs_cs_change change = {.member = member, .class = sought->class, .field = sought->field};
    switch (sought->usage) {
    case ASSIGNED:
        if (!cs_is_assignment(member + 1) || !(has_owner || is_own_member(s, member)))
            return;
        change.trail = hs_cs_trace_owner(&s->tracer, s->method, member);
        if (cs_is(member + 1, "="))
            change.to = value_of((hs_cs_range){member + 2, hs_cs_value_end(member + 2)}, change.field);
        break;
    case CALLED:
        if (!is_call || !has_owner)
            return;
        change.trail = hs_cs_trace_owner(&s->tracer, s->method, member);
        change.to = value_of(hs_cs_argument(bracket, 0), change.field);
        if (bracket->span == 1 && cs_is_one_of(member, " Show Activate "))
            change.to = HS_TO_ON;
        break;
    case CALLED_WITH:
        if (!is_call || bracket->span == 1 || (change.field == HS_SCRIPTED_ACTIVE && bracket->span == 2))
            return;
        change.trail = hs_cs_trace(&s->tracer, s->method, hs_cs_argument(bracket, 0).end - 1);
        change.to = value_of(hs_cs_argument(bracket, 1), change.field);
        break;
    case PUT_INTO:
        change.trail = is_call ? trace_new_parent(s, member, bracket) : NULL;
        break;
    case MENTIONED:
        change.trail = has_owner ? hs_cs_trace_owner(&s->tracer, s->method, member) : NULL;
        break;
    }
    add_change(s, change);
}

// A control that a script finds for itself may be given listeners by any means.
static void try_search(summariser *s, const hs_cs_token *name) {
    const hs_cs_token *bracket = hs_cs_skip_type_arguments(name + 1);
    if (!cs_is(bracket, "("))
        return;
    const bool gets_control = bracket > name + 1 && strncmp(name->text, "GetComponent", strlen("GetComponent")) == 0 &&
                              hs_cs_builtin_is(bracket[-2].text, "Selectable");
    if (gets_control || cs_is(name, "Find"))
        add_change(s, (hs_cs_change){.trail = hs_cs_trace(&s->tracer, s->method, bracket + bracket->span),
                                     .member = name,
                                     .field = HS_SCRIPTED_REFERRED});
}

static void add_filling(summariser *s, const hs_cs_field *field, const hs_cs_trail *trail) {
    const hs_cs_filling filling = {.next = s->summary.fillings, .field = field, .trail = trail};
    const hs_cs_filling *kept = trail ? hs_arena_copy(s->tracer.arena, &filling, sizeof filling) : NULL;
    s->tracer.failed |= trail && !kept;
    s->summary.fillings = kept ? kept : s->summary.fillings;
}

static bool may_hold_objects(const hs_cs_field *field) {
    return field && !hs_cs_listed(" int float bool string double long Vector2 Vector3 Color Quaternion ",
                                  hs_cs_item_class(field->type));
}

static void try_filling(summariser *s, const hs_cs_token *name) {
    const bool is_own = !cs_is_dot(name - 1) || cs_is(name - 2, "this");
    if (!is_own || name[1].kind != CS_MARK || !strchr("=[.?", name[1].text[0]))
        return;
    s->tracer.work += s->tracer.script->field_count;
    const hs_cs_field *field = hs_cs_field_named(s->tracer.script, name->text);
    const hs_cs_trail *trail = may_hold_objects(field) ? hs_cs_trace_filling(&s->tracer, s->method, name) : NULL;
    if (trail && cs_may_search(&s->tracer, s->method) &&
        (cs_is_dot(name - 1) || !hs_cs_is_local(s->method, name->text)))
        add_filling(s, field, trail);
}

// What a property gives is what its getter's last statement ends in.
static void try_getter(summariser *s) {
    const hs_cs_range body = s->method->body;
    if (strncmp(s->method->name, "get_", strlen("get_")) != 0 || body.end - body.first < 2 ||
        !cs_may_search(&s->tracer, s->method))
        return;
    const hs_cs_field *property = hs_cs_field_named(s->tracer.script, s->method->name + strlen("get_"));
    if (may_hold_objects(property) && cs_is(body.end - 1, ";"))
        add_filling(s, property, hs_cs_trace(&s->tracer, s->method, body.end - 2));
}

static void read_method(summariser *s) {
    try_getter(s);
    for (const hs_cs_token *at = s->method->body.first; at < s->method->body.end; at++) {
        if (at->kind != CS_WORD || s->tracer.work > HS_CS_MOST_WORK)
            continue;
        for (uint32_t i = hs_map_get(&s->shelf->first_sign, hs_hash_string(at->text)); i < HS_COUNT(signs); i++)
            if (hs_cs_listed(signs[i].members, at->text))
                try_sign(s, &signs[i], at);
        try_search(s, at);
        try_filling(s, at);
    }
}

hs_status hs_cs_summarise(hs_project_cache *project, const hs_cs_script *script, hs_cs_summary *out) {
    const hs_allocator *allocator = &project->arena.allocator;
    void *block;
    HS_TRY(hs_project_keep(project, &STORE, &block));
    shelf *kept = block;
    if (hs_map_get(&kept->by_script, (uintptr_t)script) == HS_NONE) {
        HS_TRY(index_signs(allocator, kept));
        summariser s = {.shelf = kept, .tracer = {.arena = &project->arena, .script = script}};
        s.last_change = &s.summary.changes;
        for (uint32_t i = 0; i < script->method_count; i++) {
            s.method = script->methods[i];
            read_method(&s);
        }
        s.summary.is_cut_short = s.tracer.work > HS_CS_MOST_WORK;
        HS_TRY(s.tracer.failed ? HS_ERROR_MEMORY : HS_PUSH(allocator, &kept->summaries, s.summary));
        HS_TRY(hs_map_put(allocator, &kept->by_script, (uintptr_t)script, kept->summaries.count - 1));
    }
    *out = kept->summaries.items[hs_map_get(&kept->by_script, (uintptr_t)script)];
    return HS_OK;
}
