// An Animator's controller. A layer's nested state machines are flattened into one list of states.
#include "unity/animation/animation.h"

#include "scene/validate.h"

#include <stdio.h>

enum { MOST_STATES = 256, MOST_MACHINES = 64 }; // in a layer
enum { TYPE_FLOAT = 1, TYPE_INT = 3, TYPE_TRIGGER = 9 };

typedef struct layer_reader {
    hs_rig *rig;
    hs_asset machines[MOST_MACHINES], saved[MOST_STATES]; // the first of each is the layer's own, and its default
    hs_animator_state *states;
    uint32_t machine_count, state_count;
} layer_reader;

static hs_status follow(const hs_rig *rig, const hs_asset *from, const hs_value *reference, hs_asset *out) {
    return hs_follow_asset(rig->importer->project, from->file, reference, out);
}

static hs_status follow_field(const hs_rig *rig, const hs_asset *from, const char *key, hs_asset *out) {
    return follow(rig, from, hs_u_member(from->fields, key), out);
}

static bool flag_of(const hs_asset *asset, const char *key, bool fallback) {
    return hs_u_int64(hs_u_member(asset->fields, key), fallback) != 0;
}

static uint32_t find_asset(const hs_asset *list, uint32_t count, const hs_asset *asset) {
    for (uint32_t i = 0; i < count; i++)
        if (list[i].fields == asset->fields)
            return i;
    return HS_NONE;
}

static void add_once(hs_asset *list, uint32_t *count, uint32_t most, const hs_asset *asset) {
    if (asset->fields && *count < most && find_asset(list, *count, asset) == HS_NONE)
        list[(*count)++] = *asset;
}

static hs_status list_states(layer_reader *r) {
    for (uint32_t i = 0; i < r->machine_count; i++) { // the list grows meanwhile
        const hs_asset *machine = &r->machines[i];
        const hs_value *states = hs_u_member(machine->fields, "m_ChildStates");
        const hs_value *machines = hs_u_member(machine->fields, "m_ChildStateMachines");
        hs_asset found;
        HS_TRY(follow_field(r->rig, machine, "m_DefaultState", &found));
        add_once(r->saved, &r->state_count, MOST_STATES, &found);
        for (uint32_t j = 0; j < length_of(states); j++) {
            HS_TRY(follow(r->rig, machine, hs_u_member(hs_u_item(states, j), "m_State"), &found));
            add_once(r->saved, &r->state_count, MOST_STATES, &found);
        }
        for (uint32_t j = 0; j < length_of(machines); j++) {
            HS_TRY(follow(r->rig, machine, hs_u_member(hs_u_item(machines, j), "m_StateMachine"), &found));
            add_once(r->machines, &r->machine_count, MOST_MACHINES, &found);
        }
    }
    return HS_OK;
}

// Two machines may each have a state of one name. Null when out of memory.
static const char *name_state(const layer_reader *r, uint32_t index) {
    const char *name = hs_u_text(hs_u_member(r->saved[index].fields, "m_Name"));
    name = name ? name : "";
    for (uint32_t i = 0; i < index; i++) {
        if (strcmp(r->states[i].name, name) != 0)
            continue;
        char numbered[256];
        snprintf(numbered, sizeof numbered, "%.200s (%u)", name, (unsigned)index);
        return hs_arena_string(&r->rig->importer->drafts, numbered, strlen(numbered));
    }
    return name;
}

static hs_comparison comparison_of(int64_t mode) {
    static const hs_comparison by_mode[] = {[1] = HS_IS_SET,  [2] = HS_IS_CLEAR, [3] = HS_IS_GREATER,
                                            [4] = HS_IS_LESS, [6] = HS_IS_EQUAL, [7] = HS_IS_UNEQUAL};
    return mode > 0 && mode < (int64_t)HS_COUNT(by_mode) ? by_mode[mode] : HS_IS_SET;
}

static hs_status take_conditions(const hs_rig *rig, const hs_value *list, hs_transition *transition) {
    hs_condition *conditions = RIG_ALLOCATE(rig, hs_condition, length_of(list));
    if (!conditions)
        return HS_ERROR_MEMORY;
    for (uint32_t i = 0; i < length_of(list); i++) {
        const hs_value *saved = hs_u_item(list, i);
        const char *parameter = hs_u_text(hs_u_member(saved, "m_ConditionEvent"));
        conditions[i] = (hs_condition){.parameter = parameter ? parameter : "",
                                       .is = comparison_of(hs_u_int64(hs_u_member(saved, "m_ConditionMode"), 1)),
                                       .than = hs_u_float(hs_u_member(saved, "m_EventTreshold"), 0)};
    }
    transition->conditions = conditions;
    transition->condition_count = length_of(list);
    return HS_OK;
}

// One that leads into a machine leads to that one's default state.
static hs_status find_destination(const layer_reader *r, const hs_asset *saved, const char **name) {
    hs_asset state, machine;
    HS_TRY(follow_field(r->rig, saved, "m_DstState", &state));
    HS_TRY(follow_field(r->rig, saved, "m_DstStateMachine", &machine));
    if (!state.fields)
        HS_TRY(follow_field(r->rig, &machine, "m_DefaultState", &state));
    const uint32_t index = find_asset(r->saved, r->state_count, &state);
    *name = index != HS_NONE ? r->states[index].name : NULL;
    return HS_OK;
}

static hs_status take_transitions(const layer_reader *r, const hs_asset *owner, const char *key,
                                  const hs_transition **out, size_t *count) {
    const hs_value *list = hs_u_member(owner->fields, key);
    hs_transition *transitions = RIG_ALLOCATE(r->rig, hs_transition, length_of(list));
    *out = transitions;
    if (!transitions)
        return HS_ERROR_MEMORY;
    for (uint32_t i = 0; i < length_of(list); i++) {
        hs_transition transition = hs_transition_defaults();
        hs_asset saved;
        HS_TRY(follow(r->rig, owner, hs_u_item(list, i), &saved));
        HS_TRY(find_destination(r, &saved, &transition.to));
        if (flag_of(&saved, "m_Mute", false) || (!transition.to && !flag_of(&saved, "m_IsExit", false)))
            continue;
        if (flag_of(&saved, "m_HasExitTime", false))
            transition.exit_time = glm_max(hs_u_float(hs_u_member(saved.fields, "m_ExitTime"), 1), 0);
        HS_TRY(take_conditions(r->rig, hs_u_member(saved.fields, "m_Conditions"), &transition));
        transitions[(*count)++] = transition;
    }
    return HS_OK;
}

static hs_status find_clip(const hs_rig *rig, const hs_asset *state, hs_asset *clip) {
    const hs_value *swaps = hs_u_member(rig->override.fields, "m_Clips");
    HS_TRY(follow_field(rig, state, "m_Motion", clip));
    for (uint32_t i = 0; clip->fields && i < length_of(swaps); i++) {
        hs_asset original, other;
        HS_TRY(follow(rig, &rig->override, hs_u_member(hs_u_item(swaps, i), "m_OriginalClip"), &original));
        if (original.fields != clip->fields)
            continue;
        HS_TRY(follow(rig, &rig->override, hs_u_member(hs_u_item(swaps, i), "m_OverrideClip"), &other));
        *clip = other.fields ? other : *clip;
        break;
    }
    return HS_OK;
}

static hs_status take_state(const layer_reader *r, uint32_t index) {
    const hs_asset *saved = &r->saved[index];
    hs_animator_state *state = &r->states[index];
    hs_asset clip;
    state->speed = hs_u_float(hs_u_member(saved->fields, "m_Speed"), 1);
    state->writes_defaults = flag_of(saved, "m_WriteDefaultValues", true);
    HS_TRY(find_clip(r->rig, saved, &clip));
    HS_TRY(hs_take_clip(r->rig, &clip, state));
    HS_TRY(take_transitions(r, saved, "m_Transitions", &state->transitions, &state->transition_count));
    const bool has_one_ending = r->state_count == 1 && !state->loops;
    return has_one_ending ? HS_OK : hs_note_animated(r->rig, state, &clip);
}

static hs_status take_layer(hs_rig *rig, const hs_asset *machine, hs_animator_layer *layer) {
    layer_reader r = {.rig = rig, .machines = {*machine}, .machine_count = 1};
    HS_TRY(list_states(&r));
    r.states = RIG_ALLOCATE(rig, hs_animator_state, r.state_count);
    if (!r.states)
        return HS_ERROR_MEMORY;
    for (uint32_t i = 0; i < r.state_count; i++) {
        r.states[i] = hs_animator_state_defaults();
        r.states[i].name = name_state(&r, i);
        if (!r.states[i].name)
            return HS_ERROR_MEMORY;
    }
    *layer = (hs_animator_layer){.states = r.states, .state_count = r.state_count};
    for (uint32_t i = 0; i < r.state_count; i++)
        HS_TRY(take_state(&r, i));
    HS_TRY(take_transitions(&r, machine, "m_AnyStateTransitions", &layer->from_any, &layer->from_any_count));
    return take_transitions(&r, machine, "m_EntryTransitions", &layer->from_entry, &layer->from_entry_count);
}

static hs_status take_layers(hs_rig *rig, const hs_asset *controller, hs_animator *animator) {
    const hs_value *list = hs_u_member(controller->fields, "m_AnimatorLayers");
    hs_animator_layer *layers = RIG_ALLOCATE(rig, hs_animator_layer, length_of(list));
    animator->layers = layers;
    if (!layers)
        return HS_ERROR_MEMORY;
    for (uint32_t i = 0; i < length_of(list); i++) {
        const bool counts = i == 0 || hs_u_float(hs_u_member(hs_u_item(list, i), "m_DefaultWeight"), 0) > 0;
        hs_asset machine;
        HS_TRY(follow(rig, controller, hs_u_member(hs_u_item(list, i), "m_StateMachine"), &machine));
        if (counts && machine.fields)
            HS_TRY(take_layer(rig, &machine, &layers[animator->layer_count++]));
    }
    return HS_OK;
}

static hs_status take_parameters(const hs_rig *rig, const hs_asset *controller, hs_animator *animator) {
    const hs_value *list = hs_u_member(controller->fields, "m_AnimatorParameters");
    hs_animator_parameter *parameters = RIG_ALLOCATE(rig, hs_animator_parameter, length_of(list));
    if (!parameters)
        return HS_ERROR_MEMORY;
    for (uint32_t i = 0; i < length_of(list); i++) {
        const hs_value *saved = hs_u_item(list, i);
        const char *name = hs_u_text(hs_u_member(saved, "m_Name")), *first_value = "m_DefaultBool";
        const int64_t type = hs_u_int64(hs_u_member(saved, "m_Type"), 0);
        if (type == TYPE_FLOAT || type == TYPE_INT)
            first_value = type == TYPE_FLOAT ? "m_DefaultFloat" : "m_DefaultInt";
        parameters[i] = (hs_animator_parameter){.name = name ? name : "",
                                                .value = hs_u_float(hs_u_member(saved, first_value), 0),
                                                .is_trigger = type == TYPE_TRIGGER};
    }
    animator->parameters = parameters;
    animator->parameter_count = length_of(list);
    return HS_OK;
}

static hs_status convert_animator(hs_importer *importer, uint32_t slot, const hs_unity_object *object) {
    hs_rig rig = {.importer = importer, .slot = slot};
    hs_asset controller;
    HS_TRY(hs_follow_asset(importer->project, NULL, hs_u_field(object, U_m_Controller), &controller));
    if (hs_u_member(controller.fields, "m_Clips")) {
        rig.override = controller;
        HS_TRY(follow_field(&rig, &rig.override, "m_Controller", &controller));
    }
    hs_animator animator = {.enabled = is_enabled(object)};
    HS_TRY(take_layers(&rig, &controller, &animator));
    HS_TRY(take_parameters(&rig, &controller, &animator));
    if (rig.key_count == 0)
        return HS_OK;
    hs_draft draft;
    hs_draft_open(&draft, graph_record(importer->graph, slot), &importer->drafts);
    hs_draft_put(&draft, HS_ANIMATOR, &animator, 1);
    HS_TRY(hs_draft_make_valid(&draft));
    return hs_graph_commit(importer->graph, slot, &draft);
}

// A character's clips are large, and move no button. Its health bar, on a canvas in the world, is no reason to read
// them.
static bool may_move_ui(const hs_graph *graph, const hs_unity_node *node) {
    if (node->in_canvas || node->in_ngui)
        return true;
    HS_EACH_NODE (slot, graph, node->slot) {
        const hs_canvas *canvas = record_part(graph_record(graph, slot), HS_CANVAS);
        if (canvas && canvas->mode != HS_CANVAS_WORLD)
            return true;
    }
    return false;
}

hs_status hs_convert_animators(hs_importer *importer) {
    HS_EACH (const uint32_t, index, &importer->order) {
        const hs_unity_node *node = &importer->nodes.items[*index];
        for (uint32_t at = node->first_component; at; at = next_component(importer, at)) {
            const hs_unity_object *object = importer_object(importer, at - 1);
            if (object->class != U_ANIMATOR || !may_move_ui(importer->graph, node))
                continue;
            const hs_arena_mark mark = hs_arena_here(&importer->drafts);
            HS_TRY(convert_animator(importer, node->slot, object));
            hs_arena_rewind(&importer->drafts, mark);
        }
    }
    return HS_OK;
}
