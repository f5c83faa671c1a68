// What scripts may change at times that are not known. A change is left out only if it is a plain statement that was
// bound for this very component, in a method that is not "loose". A method is loose if its name is used anywhere but in
// a bound statement, or in a loose method; names are compared alone, which errs towards calling things scripted.
#include "unity/calls/follow.h"

enum { DEEPEST_VALUE = 4, MOST_ROUNDS = 16 };

static bool has_key(const hs_map *map, uint64_t key) {
    return hs_map_get(map, key) != HS_NONE;
}

static hs_status loosen_callees(hs_binder *b, const hs_cs_method *method) {
    const bool is_loose = has_key(&b->loose_names, hs_method_key(method->name));
    for (const hs_cs_token *at = method->body.first; at < method->body.end; at++) {
        // A string may name a method too, for Invoke or SendMessage.
        if ((at->kind != CS_WORD && at->kind != CS_STRING) || !has_key(&b->bound_names, hs_hash_string(at->text)))
            continue;
        const bool is_unitys = hs_cs_listed(" Awake OnEnable Start ", at->text) && cs_is_dot(at - 1);
        if (!is_unitys && (is_loose || !has_key(&b->bound_tokens, (uintptr_t)at)))
            HS_TRY(hs_map_put(b->allocator, &b->loose_names, hs_hash_string(at->text), 1));
    }
    return HS_OK;
}

// After the first round, only a method that was bound and has since come loose can loosen others.
static hs_status loosen_once(hs_binder *b, hs_map *seen, bool is_first) {
    hs_map_clear(seen);
    HS_EACH (const hs_actor, actor, &b->scripts) {
        if (!actor->script || has_key(seen, (uintptr_t)actor->script))
            continue;
        HS_TRY(hs_map_put(b->allocator, seen, (uintptr_t)actor->script, 1));
        for (uint32_t i = 0; i < actor->script->method_count; i++)
            if (is_first || has_key(&b->loose_names, hs_method_key(actor->script->methods[i]->name)))
                HS_TRY(loosen_callees(b, actor->script->methods[i]));
    }
    return HS_OK;
}

static hs_status find_loose_methods(hs_binder *b) {
    hs_map seen = {0};
    hs_status status = HS_OK;
    for (uint32_t round = 0, known = HS_NONE;
         status == HS_OK && b->bound_names.count > 0 && known != b->loose_names.count && round < MOST_ROUNDS; round++) {
        known = b->loose_names.count;
        status = loosen_once(b, &seen, round == 0);
    }
    hs_map_free(b->allocator, &seen);
    return status;
}

// Words the change for what its trail has led to. False if the member means nothing there.
static bool fit_to(const hs_binder *b, const hs_cs_change *change, const hs_find *find, hs_scripted_change *out) {
    const hs_actor *actor = &find->actor;
    const bool is_component = actor_has_tick(actor);
    const bool is_scripts_own = cs_is_dot(change->member - 1) && change->field != HS_SCRIPTED_LISTENERS &&
                                change->field != HS_SCRIPTED_REFERRED && actor->script &&
                                (hs_cs_method_named(actor->script, change->member->text, -1) ||
                                 hs_cs_field_named(actor->script, change->member->text));
    if (find->inside || is_scripts_own || (change->class && !hs_actor_is_a(actor, change->class)))
        return false;
    const bool is_about_component = change->field == HS_SCRIPTED_ENABLED || change->field == HS_SCRIPTED_DESTROYED;
    if (is_about_component && u_is_transform(actor->object)) // it stands in for one that is not read
        return false;
    if (change->field == HS_SCRIPTED_DESTROYED && is_component) {
        out->field = HS_SCRIPTED_ENABLED;
        out->to = HS_TO_OFF;
    }
    if (out->field == HS_SCRIPTED_ENABLED) {
        const char *key = hs_enabled_key(b, actor);
        out->component = key ? key : actor->class;
    } else if (out->field == HS_SCRIPTED_INTERACTABLE && hs_actor_is_a(actor, "CanvasGroup")) {
        out->component = hs_tables[HS_GROUP]->name;
    } else if (out->field == HS_SCRIPTED_SIZE && change->class && is_component) {
        out->component = hs_enabled_key(b, actor); // a scaler or a camera
    }
    return true;
}

// A change that starts from the script and gets lost on the way most often lands somewhere below it.
static bool is_worth_noting_unresolved(const hs_cs_change *change) {
    const hs_cs_trail *start = change->trail;
    while (start->before)
        start = start->before;
    return start->step == CS_TO_SELF && change->field == HS_SCRIPTED_RAYCAST_TARGET;
}

static hs_status bind_change(hs_follower *f, const hs_find *self, const hs_cs_change *change) {
    hs_binder *b = f->binder;
    const bool is_bound =
        !self->inside && has_key(&b->bound_tokens, bound_token_key(change->member, self->actor.object));
    if (is_bound && !has_key(&b->loose_names, hs_method_key(change->method->name)))
        return HS_OK;
    const uint32_t first = f->finds.count;
    f->change = change;
    f->was_spent = false;
    HS_TRY(hs_follow(f, self, change->trail));
    const bool is_unresolved = f->finds.count == first && !f->was_spent && is_worth_noting_unresolved(change);
    if (f->finds.count == first && !is_unresolved)
        return HS_OK;
    const hs_scripted_change general = {.field = change->field,
                                        .component = is_unresolved ? "unresolved" : NULL,
                                        .to = change->to,
                                        .by = hs_handle_of(b->importer, self->actor.node),
                                        .method = change->method->name,
                                        .file = hs_shown_script(b, change->method->owner->file->path),
                                        .line = change->member->line};
    if (!general.file)
        return HS_ERROR_MEMORY;
    for (uint32_t i = first; i < f->finds.count; i++) {
        hs_scripted_change fitted = general;
        if (fit_to(b, change, &f->finds.items[i], &fitted))
            HS_TRY(hs_bind_change(b, f->finds.items[i].actor.node, &fitted));
    }
    f->finds.count = first;
    return is_unresolved ? hs_bind_change(b, self->actor.node, &general) : HS_OK;
}

// Every object in the script's fields. The target of one of its events is not held, only called.
static hs_status bind_references(hs_binder *b, const hs_actor *script, const hs_value *value, const char *key,
                                 int depth) {
    if (!value || value->kind == HS_VALUE_SCALAR || depth > 2 * DEEPEST_VALUE ||
        hs_u_member(value, "m_PersistentCalls"))
        return HS_OK;
    for (uint32_t i = 0; i < value->count; i++)
        HS_TRY(bind_references(b, script, &value->items[i], key ? key : value->items[i].key, depth + 1));
    const hs_unity_node *node = hs_referred_node(b->importer, script->object, value);
    if (!node || !node->slot || !key || strcmp(key, "m_TargetGraphic") == 0)
        return HS_OK;
    const hs_cs_field *field = hs_cs_field_named(script->script, key);
    hs_scripted_change change = {.field = HS_SCRIPTED_REFERRED, .by = hs_handle_of(b->importer, script->node)};
    if (script->script) {
        change.file = hs_shown_script(b, field ? field->owner->file->path : script->script->path);
        change.line = field ? field->line : 0;
    }
    return change.file || !script->script ? hs_bind_change(b, node, &change) : HS_ERROR_MEMORY;
}

static hs_status bind_self(hs_follower *f, hs_find self, int depth) {
    const hs_cs_script *script = self.actor.script;
    hs_cs_summary summary;
    HS_TRY(hs_cs_summarise(f->binder->importer->project, script, &summary));
    f->binder->is_cut_short |= summary.is_cut_short;
    CS_EACH (hs_cs_change, change, f->binder->work > HS_MOST_BINDING_WORK ? NULL : summary.changes)
        HS_TRY(bind_change(f, &self, change));
    // A serializable class inside it has code of its own.
    const uint32_t first = f->finds.count;
    for (uint32_t i = 0; i < script->field_count && depth < DEEPEST_VALUE; i++) {
        const hs_value *saved = hs_saved_value_of(f->binder, self.actor.object, self.inside, script->fields[i]);
        if (!saved)
            continue;
        if (!self.inside)
            HS_TRY(bind_references(f->binder, &self.actor, saved, script->fields[i]->name, 0));
        HS_TRY(hs_follow_saved(f, &self, script->fields[i]));
        for (uint32_t at = first; at < f->finds.count; at++)
            if (f->finds.items[at].inside)
                HS_TRY(bind_self(f, f->finds.items[at], depth + 1));
        f->finds.count = first;
    }
    return HS_OK;
}

// Whether a handler opens by asking about its script and not about the event, as in `if (locked)` or `heard?.Invoke()`.
static bool waits_on_own_state(const hs_cs_method *handler) {
    const hs_cs_token *first = handler->body.first;
    if (handler->body.end - first < 2)
        return false;
    if (!cs_is(first, "if") || !cs_is(first + 1, "("))
        return cs_is(first + 1, "?.");
    const hs_cs_range condition = cs_inside(first + 1);
    for (const hs_cs_token *at = condition.first; at < condition.end; at++)
        if (cs_is_named(at, handler->parameters->text))
            return false;
    return true;
}

// A method whose very presence tells something of the script's own node. It may be null.
static hs_status bind_sign(hs_binder *b, const hs_actor *actor, const hs_cs_method *method, hs_scripted_field field) {
    if (!method)
        return HS_OK;
    const bool is_conditional = field == HS_SCRIPTED_LISTENERS && waits_on_own_state(method);
    const hs_scripted_change change = {.field = field,
                                       .component = is_conditional ? "conditional" : NULL,
                                       .by = hs_handle_of(b->importer, actor->node),
                                       .method = method->name,
                                       .file = hs_shown_script(b, method->owner->file->path),
                                       .line = method->line};
    return change.file ? hs_bind_change(b, actor->node, &change) : HS_ERROR_MEMORY;
}

static bool mentions_any(const hs_cs_script *script, const char *words) {
    for (uint32_t i = 0; i < script->method_count; i++)
        for (const hs_cs_token *token = script->methods[i]->body.first; token < script->methods[i]->body.end; token++)
            if (cs_is_one_of(token, words))
                return true;
    return false;
}

// Rounded corners and their like follow a rectangle's size without changing it.
static bool only_paints(const hs_cs_script *script) {
    return mentions_any(script, " material Material SetVector SetVerticesDirty SetMaterialDirty AddVert ") &&
           !mentions_any(script, " anchoredPosition localPosition localScale anchorMin anchorMax offsetMin offsetMax "
                                 "SetSizeWithCurrentAnchors SetInsetAndSizeFromParentEdge ");
}

static hs_status bind_script(hs_follower *f, const hs_actor *actor) {
    static const char *const click_handlers[] = {"OnPointerClick", "OnPointerDown", "OnPointerUp"};
    hs_binder *b = f->binder;
    const hs_cs_script *script = actor->script;
    if (!script || script->gap) // it may have fields that were not read
        HS_TRY(bind_references(b, actor, hs_u_field(actor->object, U_own_fields), NULL, 0));
    if (!script)
        return HS_OK;
    const hs_cs_method *on_resize = hs_cs_method_named(script, "OnRectTransformDimensionsChange", 0);
    if (on_resize && !only_paints(script))
        HS_TRY(bind_sign(b, actor, on_resize, HS_SCRIPTED_SIZE));
    for (size_t i = 0; i < HS_COUNT(click_handlers); i++)
        HS_TRY(bind_sign(b, actor, hs_cs_method_named(script, click_handlers[i], 1), HS_SCRIPTED_LISTENERS));
    return bind_self(f, (hs_find){.actor = *actor}, 0);
}

hs_status hs_bind_scripted(hs_binder *b) {
    hs_follower f = {.binder = b};
    hs_status status = find_loose_methods(b);
    for (uint32_t i = 0; i < b->scripts.count && status == HS_OK; i++)
        status = bind_script(&f, &b->scripts.items[i]);
    hs_follower_free(&f);
    return status;
}
