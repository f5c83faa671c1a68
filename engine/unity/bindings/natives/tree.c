// The tree of nodes: parents and children, making, copying and destroying.
#include "unity/bindings/natives/natives.h"

#include "scene/structure.h"

bool hs_tree_allowed(hs_director *d, hs_status status) {
    if (status == HS_ERROR_MEMORY)
        hs_went_well(d, status);
    else if (status != HS_OK)
        hs_end_at_limit(d, "its objects are too many, or nested too deep");
    return status == HS_OK;
}

cs_value hs_array_of_found(hs_director *d, cs_type *element, hs_found *found) {
    const cs_value array = hs_cs_new_list(d->machine, hs_cs_array_type(d->program, element), found->count);
    for (uint32_t i = 0; array.kind == CS_OBJECT && i < found->count; i++)
        hs_cs_set_item(d->machine, array, i, found->items[i]);
    HS_RELEASE(director_allocator(d), found);
    return array;
}

static hs_spot beside(hs_spot spot, uint32_t slot) {
    return (hs_spot){.scene = spot.scene, .slot = slot};
}

// The built game lacks what only the editor has.
static bool is_built(const hs_scene *scene, uint32_t slot) {
    return !scene_record(scene, slot)->def.editor_only;
}

static cs_value exists(cs_machine *machine, const cs_call *call) {
    return cs_bool(hs_spot_of(director_of(machine), call->arguments[0]).slot != 0);
}

static cs_value is_null(cs_machine *machine, const cs_call *call) {
    hs_director *d = director_of(machine);
    const cs_value object = call->arguments[0];
    if (object.kind != CS_OBJECT)
        return cs_bool(object.kind == CS_NULL);
    const cs_value node = hs_cs_peek_field(machine, object, d->lore->node);
    const bool has_lost_node = cs_as_integer(node) != 0 && !hs_spot_of(d, node).slot;
    return cs_bool(has_lost_node || cs_as_bool(hs_cs_peek_field(machine, object, d->lore->is_gone)));
}

static cs_value is_active(cs_machine *machine, const cs_call *call) {
    hs_director *d = director_of(machine);
    const hs_spot spot = hs_spot_of(d, call->arguments[0]);
    return cs_bool(spot.slot && spot.scene == d->scene && scene_state(spot.scene, spot.slot)->active);
}

static cs_value count_edits(cs_machine *machine, const cs_call *call) {
    (void)call;
    return cs_long((int64_t)director_of(machine)->scene->edit_count);
}

static cs_value object_of(cs_machine *machine, const cs_call *call) {
    return hs_object_at(director_of(machine), hs_spot_of(director_of(machine), call->arguments[0]));
}

static cs_value parent(cs_machine *machine, const cs_call *call) {
    const hs_spot spot = first_spot(machine, call);
    return hs_object_at(director_of(machine), beside(spot, scene_parent(spot.scene, spot.slot)));
}

static bool is_stand_in(hs_spot spot) {
    const hs_saved_parts parts = hs_saved_parts_of(&spot.scene->graph, spot.slot);
    return parts.count > 0 && parts.items[0].is_stand_in;
}

static cs_value count_children(cs_machine *machine, const cs_call *call) {
    const hs_spot spot = first_spot(machine, call);
    int count = 0;
    HS_EACH_CHILD (child, &spot.scene->graph, spot.slot)
        count += is_built(spot.scene, child);
    hs_cs_charge(machine, count / 4);
    return cs_int(count);
}

static cs_value child_at(cs_machine *machine, const cs_call *call) {
    const hs_spot spot = first_spot(machine, call);
    int64_t left = cs_as_integer(call->arguments[1]);
    if (!spot.slot)
        return cs_null();
    hs_cs_charge(machine, left > 0 && left < HS_MAX_NODES ? left / 4 : 0);
    HS_EACH_CHILD (child, &spot.scene->graph, spot.slot)
        if (is_built(spot.scene, child) && left-- == 0)
            return hs_object_at(director_of(machine), beside(spot, child));
    if (is_stand_in(spot))
        return hs_cs_unknown(machine);
    return hs_cs_throw(machine, "UnityEngine.UnityException", "Transform child out of bounds");
}

static cs_value sibling_index(cs_machine *machine, const cs_call *call) {
    const hs_spot spot = first_spot(machine, call);
    int index = 0;
    for (uint32_t slot = graph_entry(&spot.scene->graph, spot.slot)->previous; slot;
         slot = graph_entry(&spot.scene->graph, slot)->previous)
        index += is_built(spot.scene, slot);
    hs_cs_charge(machine, index / 4);
    return cs_int(index);
}

static cs_value set_sibling_index(cs_machine *machine, const cs_call *call) {
    const hs_spot spot = first_spot(machine, call);
    const int64_t index = cs_as_integer(call->arguments[1]);
    if (spot.slot && hs_note_setting(director_of(machine), spot, HS_SCRIPTED_ORDER, !call->arguments[1].unknown))
        hs_scene_set_sibling_index(spot.scene, spot.slot, index < 0 ? HS_NONE : (uint32_t)index);
    return cs_null();
}

// Unity refuses a parent that lies within the node, and any change to a prefab's tree.
static cs_value set_parent(cs_machine *machine, const cs_call *call) {
    hs_director *d = director_of(machine);
    const bool keeps_place = cs_as_bool(call->arguments[2]);
    if (keeps_place) {
        hs_lay_out_for_script(d, call->arguments[0]);
        hs_lay_out_for_script(d, call->arguments[1]);
    }
    const hs_spot spot = first_spot(machine, call), above = hs_spot_of(d, call->arguments[1]);
    if (!spot.slot || spot.scene != d->scene || above.scene != d->scene ||
        !hs_note_setting(d, spot, HS_SCRIPTED_ORDER, call->arguments[1].kind != CS_OPAQUE))
        return cs_null();
    if (above.slot && graph_is_within(&d->scene->graph, above.slot, spot.slot))
        return cs_null();
    hs_tree_allowed(d, keeps_place
                           ? hs_layout_set_parent(d->behaviour->layout, spot.slot, above.slot, &d->scratch, NULL)
                           : hs_scene_set_parent(d->scene, spot.slot, above.slot, NULL));
    return cs_null();
}

// The script's own `new GameObject` becomes the node's object.
static cs_value create(cs_machine *machine, const cs_call *call) {
    hs_director *d = director_of(machine);
    const hs_spot root = {.scene = d->scene};
    if (!hs_count_made_nodes(d, 1))
        return cs_long(0);
    hs_draft draft;
    hs_draft_open(&draft, NULL, &d->scratch);
    draft.def.name = "New Game Object";
    hs_spot made = root;
    const uint32_t begun = hs_begin_making(d, root, hs_cs_here(machine).place, 1);
    const hs_status status = hs_scene_create(d->scene, 0, &draft, &made.slot, NULL);
    hs_end_making(root, begun);
    if (!hs_tree_allowed(d, status))
        return cs_long(0);
    hs_cs_set_handle(machine, call->arguments[0], (uint64_t)hs_handle_at(d, made));
    hs_cs_keep(machine, kept_key(HS_KEPT_OBJECT, made.slot), call->arguments[0]);
    return cs_long(hs_handle_at(d, made));
}

static cs_value copy(cs_machine *machine, const cs_call *call) {
    hs_director *d = director_of(machine);
    const hs_spot original = first_spot(machine, call);
    return original.slot ? hs_copy_object(d, original, hs_spot_of(d, call->arguments[1])) : cs_null();
}

static cs_value destroy(cs_machine *machine, const cs_call *call) {
    hs_director *d = director_of(machine);
    const hs_spot spot = hs_spot_of(d, call->arguments[0]);
    if (!spot.slot || spot.scene != d->scene)
        return cs_null();
    HS_EACH_NODE (slot, &d->scene->graph, spot.slot) {
        hs_cs_keep(machine, kept_key(HS_KEPT_OBJECT, slot), cs_null());
        d->timeline.made_nodes -= d->timeline.made_nodes > 0;
    }
    hs_went_well(d, hs_scene_destroy(d->scene, spot.slot));
    return cs_null();
}

static cs_value wake(cs_machine *machine, const cs_call *call) {
    hs_director *d = director_of(machine);
    const hs_spot spot = hs_spot_of(d, call->arguments[0]);
    const bool is_whole_scene = cs_as_integer(call->arguments[0]) == 0;
    if (is_whole_scene)
        d->behaviour->is_started = true;
    if (is_whole_scene || (spot.slot && spot.scene == d->scene))
        hs_went_well(d, hs_wake_subtree(d->behaviour, spot.slot));
    return cs_null();
}

static cs_value list_made(cs_machine *machine, const cs_call *call) {
    hs_director *d = director_of(machine);
    const hs_spot top = hs_spot_of(d, call->arguments[0]);
    hs_found found = {0};
    for (uint32_t slot = top.slot; slot; slot = graph_next(&top.scene->graph, slot, top.slot)) {
        const cs_value object = hs_made_object_at(d, beside(top, slot));
        hs_cs_charge(machine, 1);
        if (object.kind == CS_OBJECT)
            hs_went_well(d, HS_PUSH(director_allocator(d), &found, object));
    }
    return hs_array_of_found(d, d->lore->game_object, &found);
}

static cs_value make_scripts(cs_machine *machine, const cs_call *call) {
    hs_director *d = director_of(machine);
    const hs_spot top = hs_spot_of(d, call->arguments[0]);
    if (top.slot)
        hs_make_scripts(d, top);
    return cs_null();
}

static cs_value list_roots(cs_machine *machine, const cs_call *call) {
    hs_director *d = director_of(machine);
    hs_found found = {0};
    HS_EACH_CHILD (root, &d->scene->graph, 0)
        if (is_built(d->scene, root))
            hs_went_well(d, HS_PUSH(director_allocator(d), &found,
                                    cs_long(hs_handle_at(d, (hs_spot){.scene = d->scene, .slot = root}))));
    hs_cs_charge(machine, found.count);
    return hs_array_of_found(d, call->method->type->element, &found);
}

static const cs_binding rows[] = {
    {"Hitscope.Tree", "Exists", exists, 0},
    {"Hitscope.Tree", "IsNull", is_null, 0},
    {"Hitscope.Tree", "IsActive", is_active, 0},
    {"Hitscope.Tree", "get_Edits", count_edits, 0},
    {"Hitscope.Tree", "ObjectOf", object_of, 0},
    {"Hitscope.Tree", "Parent", parent, 0},
    {"Hitscope.Tree", "ChildCount", count_children, 0},
    {"Hitscope.Tree", "Child", child_at, 0},
    {"Hitscope.Tree", "SiblingIndex", sibling_index, 0},
    {"Hitscope.Tree", "SetSiblingIndex", set_sibling_index, 0},
    {"Hitscope.Tree", "SetParent", set_parent, 0},
    {"Hitscope.Tree", "Create", create, 0},
    {"Hitscope.Tree", "Copy", copy, 0},
    {"Hitscope.Tree", "Destroy", destroy, 0},
    {"Hitscope.Tree", "Wake", wake, 0},
    {"Hitscope.Tree", "Made", list_made, 0},
    {"Hitscope.Tree", "MakeScripts", make_scripts, 0},
    {"Hitscope.Tree", "Roots", list_roots, 0},
};

NATIVE_TABLE(hs_tree_natives, rows);
