// Each step replaces the finds on top of the stack by those that they lead to.
#include "unity/calls/follow.h"

#include "unity/csharp/builtins.h"

enum { DEEPEST_FILLING = 4, DEEPEST_VALUE = 4, MOST_FINDS = 20000, WORK_OF_A_FIND = 8 };

static bool is_exhausted(const hs_follower *f) {
    return f->finds.count >= MOST_FINDS || f->binder->work > HS_MOST_BINDING_WORK;
}

static hs_status add(hs_follower *f, hs_find find) {
    f->binder->work += WORK_OF_A_FIND;
    return find.actor.object && !is_exhausted(f) ? HS_PUSH(f->binder->allocator, &f->finds, find) : HS_OK;
}

static hs_status add_object(hs_follower *f, const hs_unity_object *object, bool is_item) {
    hs_find find = {.is_item = is_item};
    HS_TRY(hs_actor_of(f->binder, object, &find.actor));
    return add(f, find);
}

static hs_unity_node *child_of(const hs_importer *importer, const hs_unity_node *node, uint32_t index) {
    return &importer->nodes.items[importer->children.items[node->first_child + index]];
}

static bool is_called(const hs_unity_node *node, const char *name, size_t length) {
    const char *own = hs_u_text(hs_u_field(node->game_object, U_m_Name));
    return own && strlen(own) == length && strncmp(own, name, length) == 0;
}

// Null if there is none. A path is names with slashes between them.
static const hs_unity_node *descend(hs_follower *f, const hs_unity_node *node, const char *path) {
    for (size_t length; node && *path; path += length + (path[length] == '/')) {
        const hs_unity_node *parent = node;
        length = strcspn(path, "/");
        f->binder->work += parent->child_count;
        node = NULL;
        for (uint32_t i = 0; i < parent->child_count && !node; i++)
            if (is_called(child_of(f->binder->importer, parent, i), path, length))
                node = child_of(f->binder->importer, parent, i);
    }
    return node;
}

// A search through the whole file gives the same from every component, so for one change it is made only once.
static hs_status spend(hs_follower *f, const char *sought, bool *is_first) {
    const uint64_t key = hs_hash_combine((uintptr_t)f->change, hs_hash_string(sought));
    *is_first = hs_map_get(&f->spent, key) == HS_NONE && !is_exhausted(f);
    f->was_spent |= !*is_first;
    return hs_map_put(f->binder->allocator, &f->spent, key, 1);
}

static hs_status add_named(hs_follower *f, const char *path) {
    const hs_importer *importer = f->binder->importer;
    bool is_first;
    HS_TRY(spend(f, path, &is_first));
    path += *path == '/';
    const size_t length = strcspn(path, "/");
    for (uint32_t i = 0; is_first && i < importer->order.count; i++) {
        const hs_unity_node *node = &importer->nodes.items[importer->order.items[i]];
        f->binder->work++;
        node = is_called(node, path, length) ? descend(f, node, path + length + (path[length] == '/')) : NULL;
        if (node)
            HS_TRY(add_object(f, node->game_object, false));
    }
    return HS_OK;
}

static hs_status add_class(hs_follower *f, const char *class) {
    bool is_first;
    HS_TRY(spend(f, class, &is_first));
    for (uint32_t i = 0; is_first && i < f->binder->scripts.count; i++) {
        f->binder->work++;
        if (hs_cs_is_a(f->binder->scripts.items[i].script, class))
            HS_TRY(add(f, (hs_find){.actor = f->binder->scripts.items[i], .is_item = true}));
    }
    return HS_OK;
}

static bool holds_reference(const hs_unity_object *object, const hs_value *value, int depth) {
    for (uint32_t i = 0; value->kind != HS_VALUE_SCALAR && depth < 2 * DEEPEST_VALUE && i < value->count; i++)
        if (holds_reference(object, &value->items[i], depth + 1))
            return true;
    return hs_u_target(object, value) != 0;
}

// The class of a field's values. To find one may take a search through the whole project.
static hs_status find_class(hs_follower *f, const hs_cs_field *field, const hs_cs_script **out) {
    hs_binder *b = f->binder;
    if (hs_map_get(&f->class_by_field, (uintptr_t)field) == HS_NONE) {
        const hs_cs_type type = field->type.argument ? (hs_cs_type){.name = field->type.argument} : field->type;
        HS_TRY(hs_cs_script_named(b->importer->project, field->owner, type, out));
        HS_TRY(HS_PUSH(b->allocator, &f->classes, *out));
        HS_TRY(hs_map_put(b->allocator, &f->class_by_field, (uintptr_t)field, f->classes.count - 1));
    }
    *out = f->classes.items[hs_map_get(&f->class_by_field, (uintptr_t)field)];
    return HS_OK;
}

static hs_status add_saved(hs_follower *f, const hs_find *holder, const hs_cs_field *field, const hs_value *value,
                           int depth) {
    if (!value || value->kind == HS_VALUE_SCALAR || depth > DEEPEST_VALUE || hs_u_member(value, "m_PersistentCalls"))
        return HS_OK;
    if (hs_u_member(value, "fileID")) {
        hs_find object = {.is_item = depth > 0};
        HS_TRY(hs_actor_in_field(f->binder, holder->actor.object, value, &object.actor));
        return add(f, object);
    }
    for (uint32_t i = 0; hs_u_item(value, i); i++)
        HS_TRY(add_saved(f, holder, field, hs_u_item(value, i), depth + 1));
    if (value->kind == HS_VALUE_LIST || !holds_reference(holder->actor.object, value, 0))
        return HS_OK;
    hs_find find = {.actor = holder->actor, .inside = value, .is_item = depth > 0};
    HS_TRY(find_class(f, field, &find.actor.script));
    return find.actor.script ? add(f, find) : HS_OK;
}

hs_status hs_follow_saved(hs_follower *f, const hs_find *holder, const hs_cs_field *field) {
    return add_saved(f, holder, field, hs_saved_value_of(f->binder, holder->actor.object, holder->inside, field), 0);
}

// What is put in a field by ways that were not followed may be any value or component of its class.
static hs_status add_any_of(hs_follower *f, const hs_find *holder, const char *class) {
    const hs_cs_script *script = holder->actor.script;
    for (uint32_t i = 0; i < script->field_count; i++)
        if (strcmp(hs_cs_item_class(script->fields[i]->type), class) == 0)
            HS_TRY(hs_follow_saved(f, holder, script->fields[i]));
    return add_class(f, class);
}

static hs_status add_field(hs_follower *f, const hs_find *holder, const char *name) {
    const hs_cs_script *script = holder->actor.script;
    const hs_cs_field *field = is_exhausted(f) ? NULL : hs_cs_field_named(script, name);
    f->binder->work += script ? script->field_count : 0;
    const char *class = field ? hs_cs_item_class(field->type) : NULL;
    // A singleton's `Instance`, whether it is declared here, in a generic base, or in a base that was not read.
    const bool is_own_instance = field && field->is_static && (hs_cs_is_a(script, class) || field->owner->arity > 0);
    if (is_own_instance || (script && !field && hs_same_word(name, "instance")))
        return add(f, *holder);
    if (!script || !field || hs_cs_listed(" int float bool string ", class))
        return HS_OK;
    const uint32_t first = f->finds.count;
    HS_TRY(hs_follow_saved(f, holder, field));
    hs_cs_summary summary;
    HS_TRY(hs_cs_summarise(f->binder->importer->project, script, &summary));
    f->depth++;
    hs_status status = HS_OK;
    CS_EACH (hs_cs_filling, filling, f->depth <= DEEPEST_FILLING ? summary.fillings : NULL) {
        f->binder->work++;
        if (filling->field == field && status == HS_OK)
            status = hs_follow(f, holder, filling->trail);
    }
    f->depth--;
    for (uint32_t i = first; i < f->finds.count; i++)
        f->finds.items[i].is_item |= field->type.is_array || field->type.argument;
    const bool is_handed = f->finds.count == first && !field->saved_key && !hs_cs_is_builtin(class);
    return status == HS_OK && is_handed ? add_any_of(f, holder, class) : status;
}

static hs_status add_component(hs_follower *f, const hs_unity_node *node, const char *class) {
    hs_find find = {0};
    HS_TRY(hs_component_of(f->binder, node, class, &find.actor));
    return add(f, find);
}

static hs_status add_below(hs_follower *f, const hs_unity_node *node, const hs_cs_trail *trail, uint32_t first) {
    HS_TRY(add_component(f, node, trail->name));
    for (uint32_t i = 0; i < node->child_count && !is_exhausted(f); i++)
        if (trail->step == CS_TO_ALL_BELOW || f->finds.count == first)
            HS_TRY(add_below(f, child_of(f->binder->importer, node, i), trail, first));
    return HS_OK;
}

static hs_status add_children(hs_follower *f, const hs_unity_node *node, int index) {
    for (uint32_t i = 0; i < node->child_count && !is_exhausted(f); i++)
        if (index < 0 || (uint32_t)index == i)
            HS_TRY(add_object(f, child_of(f->binder->importer, node, i)->transform, false));
    return HS_OK;
}

static hs_status take_step(hs_follower *f, hs_find from, const hs_cs_trail *trail) {
    const hs_unity_node *nodes = f->binder->importer->nodes.items, *node = from.actor.node;
    const uint32_t first = f->finds.count;
    const bool is_member =
        trail->step == CS_TO_GAME_OBJECT || trail->step == CS_TO_TRANSFORM || trail->step == CS_TO_PARENT;
    if (from.inside && is_member) // a class of the game's may have fields by these names
        return add_field(f, &from, trail->name);
    switch (trail->step) {
    case CS_TO_FIELD:
        return add_field(f, &from, trail->name);
    case CS_TO_GAME_OBJECT:
        return add_object(f, node->game_object, false);
    case CS_TO_TRANSFORM:
        return add_object(f, node->transform, false);
    case CS_TO_PARENT:
        return from.actor.script ? add_field(f, &from, trail->name)
                                 : add_object(f, nodes[node->parent].transform, false);
    case CS_TO_COMPONENT:
        return add_component(f, node, trail->name);
    case CS_TO_FIRST_BELOW:
    case CS_TO_ALL_BELOW:
        HS_TRY(add_below(f, node, trail, first));
        for (uint32_t i = first; i < f->finds.count; i++)
            f->finds.items[i].is_item = true;
        return HS_OK;
    case CS_TO_FIRST_ABOVE:
        for (; node->game_object && f->finds.count == first; node = &nodes[node->parent])
            HS_TRY(add_component(f, node, trail->name));
        return HS_OK;
    case CS_TO_CHILD:
        if (!trail->name)
            return add_children(f, node, trail->index);
        node = descend(f, node, trail->name);
        return node ? add_object(f, node->transform, false) : HS_OK;
    case CS_TO_ITEMS:
        return !from.is_item && u_is_transform(from.actor.object) ? add_children(f, node, -1) : add(f, from);
    case CS_TO_SELF:
    case CS_TO_CLASS:
    case CS_TO_NAMED:
    case CS_TO_ARGUMENT:
    case CS_TO_EITHER:
        break;
    }
    return HS_OK;
}

static hs_status add_arguments(hs_follower *f, const hs_find *self, const char *method) {
    f->binder->work += f->binder->passed.count;
    HS_EACH (const hs_passed_object, passed, &f->binder->passed)
        if (passed->script == self->actor.object && strcmp(passed->method, method) == 0)
            HS_TRY(add_object(f, passed->object, false));
    return HS_OK;
}

hs_status hs_follow(hs_follower *f, const hs_find *self, const hs_cs_trail *trail) {
    // A long row of alternatives leans to one side, which is walked without recursion.
    for (; trail->step == CS_TO_EITHER; trail = trail->before)
        HS_TRY(hs_follow(f, self, trail->other));
    if (f->binder->work++ > HS_MOST_BINDING_WORK)
        return HS_OK;
    if (trail->step == CS_TO_SELF)
        return add(f, (hs_find){.actor = self->actor, .inside = self->inside});
    if (trail->step == CS_TO_CLASS)
        return add_class(f, trail->name);
    if (trail->step == CS_TO_NAMED)
        return add_named(f, trail->name);
    if (trail->step == CS_TO_ARGUMENT)
        return add_arguments(f, self, trail->name);
    const uint32_t first = f->finds.count;
    HS_TRY(hs_follow(f, self, trail->before));
    const uint32_t end = f->finds.count;
    for (uint32_t i = first; i < end; i++)
        HS_TRY(take_step(f, f->finds.items[i], trail));
    if (end > first)
        memmove(&f->finds.items[first], &f->finds.items[end], (f->finds.count - end) * sizeof(hs_find));
    f->finds.count -= end - first;
    return HS_OK;
}

void hs_follower_free(hs_follower *f) {
    const hs_allocator *allocator = f->binder->allocator;
    HS_RELEASE(allocator, &f->finds);
    HS_RELEASE(allocator, &f->classes);
    hs_map_free(allocator, &f->class_by_field);
    hs_map_free(allocator, &f->spent);
}
