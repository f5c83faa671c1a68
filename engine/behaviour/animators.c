// Animators. Each layer has a *track*: the state that it is in, and for how long. Time passes from one transition to
// the next, so a step of any length gives the same result, and a very long one brings the animator to rest. Two things
// see to it that there is such a rest: a loop stays at its first frame, and so does a circle of transitions.
#include "behaviour/parts.h"

enum { VISITED_BITS = 64, MOST_TRANSITIONS = 256 }; // in one step

// One layer of a running animator, whose record is retained. Nothing here makes a call, so the pointers hold.
typedef struct player {
    hs_behaviour *b;
    const hs_animator *animator;
    const hs_animator_layer *layer;
    hs_track *track;
    float *parameters;
    const float *first_values; // for each curve of the layer, what its field began as
} player;

static size_t count_curves(const hs_animator_layer *layer) {
    size_t count = 0;
    for (size_t i = 0; i < layer->state_count; i++)
        count += layer->states[i].curve_count;
    return count;
}

static uint32_t find_state(const hs_animator_layer *layer, const char *name) {
    for (uint32_t i = 0; name && i < layer->state_count; i++)
        if (strcmp(layer->states[i].name, name) == 0)
            return i;
    return HS_NONE;
}

static uint32_t find_parameter(const hs_animator *animator, const char *name) {
    for (uint32_t i = 0; name && i < animator->parameter_count; i++)
        if (strcmp(animator->parameters[i].name, name) == 0)
            return i;
    return HS_NONE;
}

static bool holds(const player *p, const hs_condition *condition) {
    const uint32_t parameter = find_parameter(p->animator, condition->parameter);
    if (parameter == HS_NONE)
        return false;
    const float value = p->parameters[parameter];
    switch (condition->is) {
    case HS_IS_SET:
        return value != 0;
    case HS_IS_CLEAR:
        return value == 0;
    case HS_IS_GREATER:
        return value > condition->than;
    case HS_IS_LESS:
        return value < condition->than;
    case HS_IS_EQUAL:
        return value == condition->than;
    case HS_IS_UNEQUAL:
        return value != condition->than;
    }
    return false;
}

static bool all_hold(const player *p, const hs_transition *transition) {
    for (size_t i = 0; i < transition->condition_count; i++)
        if (!holds(p, &transition->conditions[i]))
            return false;
    return true;
}

// Whether the transition rests on a trigger. If asked, clears those that it rests on.
static bool use_triggers(const player *p, const hs_transition *transition, bool clear) {
    bool has_trigger = false;
    for (size_t i = 0; i < transition->condition_count; i++) {
        const uint32_t parameter = find_parameter(p->animator, transition->conditions[i].parameter);
        if (parameter == HS_NONE || !p->animator->parameters[parameter].is_trigger)
            continue;
        has_trigger = true;
        if (clear)
            p->parameters[parameter] = 0;
    }
    return has_trigger;
}

static uint32_t entry_state(const player *p) {
    for (size_t i = 0; i < p->layer->from_entry_count; i++) {
        const uint32_t state = find_state(p->layer, p->layer->from_entry[i].to);
        if (state != HS_NONE && all_hold(p, &p->layer->from_entry[i]))
            return state;
    }
    return 0;
}

static const hs_animator_state *current(const player *p) {
    return &p->layer->states[p->track->state];
}

static hs_status set_field(const player *p, const hs_curve *curve, float value) {
    const uint32_t slot = scene_slot(p->b->scene, curve->node);
    if (!slot || hs_peek_life(p->b, slot).pinned >> curve->sets & 1)
        return HS_OK;
    return hs_put_value(p->b, slot, curve->sets, value);
}

static hs_status set_pose(const player *p) {
    const hs_animator_state *state = current(p);
    float time = p->track->seconds * fabsf(state->speed);
    if (p->track->circling || (state->loops && !p->track->waiting))
        time = 0;
    else if (state->loops && time > state->length && state->length > 0)
        time = fmodf(time, state->length);
    if (state->speed < 0)
        time = state->length - time;
    for (size_t i = 0; i < state->curve_count; i++)
        if (state->curves[i].key_count > 0)
            HS_TRY(set_field(p, &state->curves[i], hs_curve_value(&state->curves[i], time)));
    return HS_OK;
}

static bool sets_same_field(const hs_animator_state *state, const hs_curve *curve) {
    for (size_t i = 0; i < state->curve_count; i++)
        if (state->curves[i].sets == curve->sets && hs_node_equal(state->curves[i].node, curve->node))
            return true;
    return false;
}

static hs_status enter(const player *p, uint32_t state) {
    const uint64_t bit = (uint64_t)1 << state % VISITED_BITS;
    *p->track = (hs_track){
        .state = state, .visited = p->track->visited | bit, .circling = (p->track->visited & bit) != 0, .moving = true};
    const float *first_value = p->first_values;
    for (size_t other = 0; current(p)->writes_defaults && other < p->layer->state_count; other++) {
        const hs_animator_state *unplayed = &p->layer->states[other];
        for (size_t i = 0; i < unplayed->curve_count; i++, first_value++)
            if (other != state && !sets_same_field(current(p), &unplayed->curves[i]))
                HS_TRY(set_field(p, &unplayed->curves[i], *first_value));
    }
    return HS_OK;
}

// In seconds; infinite if it will not be taken as things are.
static float wait_for(const player *p, const hs_transition *transition, bool is_from_any) {
    const hs_animator_state *state = current(p);
    const bool waits = transition->exit_time >= 0;
    const bool would_never_stop =
        is_from_any && find_state(p->layer, transition->to) == p->track->state && !use_triggers(p, transition, false);
    if ((!waits && transition->condition_count == 0) || would_never_stop || !all_hold(p, transition))
        return INFINITY;
    if (!waits)
        return 0;
    return state->speed != 0
               ? glm_max(transition->exit_time * state->length / fabsf(state->speed) - p->track->seconds, 0)
               : INFINITY;
}

static const hs_transition *next_transition(const player *p, float *wait) {
    const hs_transition *next = NULL;
    const size_t from_any = p->layer->from_any_count;
    *wait = INFINITY;
    for (size_t i = 0; !p->track->circling && i < from_any + current(p)->transition_count; i++) {
        const hs_transition *transition =
            i < from_any ? &p->layer->from_any[i] : &current(p)->transitions[i - from_any];
        const float own_wait = wait_for(p, transition, i < from_any);
        if (own_wait < *wait) {
            *wait = own_wait;
            next = transition;
        }
    }
    return next;
}

static hs_status advance_track(const player *p, float seconds) {
    float wait;
    const hs_transition *next = next_transition(p, &wait);
    for (int taken = 0; next && wait <= seconds && taken < MOST_TRANSITIONS; taken++) {
        seconds -= wait;
        p->track->seconds += wait;
        p->track->waiting = true;
        HS_TRY(set_pose(p)); // which a state that writes no defaults keeps
        if (use_triggers(p, next, true))
            p->track->visited = 0;
        const uint32_t state = find_state(p->layer, next->to);
        HS_TRY(enter(p, state != HS_NONE ? state : entry_state(p)));
        next = next_transition(p, &wait);
    }
    const hs_animator_state *state = current(p);
    p->track->seconds += seconds;
    p->track->waiting = next != NULL;
    const bool plays = !state->loops && !p->track->circling && state->curve_count > 0 && state->speed != 0;
    p->track->moving = next || (plays && p->track->seconds * fabsf(state->speed) < state->length);
    return HS_OK;
}

// What is done to each layer of an animator.
typedef struct command {
    enum { BEGIN, ADVANCE, POSE, STIR, PLAY } kind;
    float seconds;
    const char *state;
} command;

static hs_status unpin_curves(const player *p) {
    for (size_t state = 0; state < p->layer->state_count; state++) {
        for (size_t i = 0; i < p->layer->states[state].curve_count; i++) {
            const hs_curve *curve = &p->layer->states[state].curves[i];
            if (scene_slot(p->b->scene, curve->node) && hs_peek_life(p->b, curve->node.slot).pinned)
                p->b->motion.lives.items[curve->node.slot].pinned &= ~(1U << curve->sets);
        }
    }
    return HS_OK;
}

static hs_status obey(const player *p, command order) {
    const uint32_t named = find_state(p->layer, order.state);
    if (p->track->state >= p->layer->state_count) // the component was replaced
        p->track->state = 0;
    switch (order.kind) {
    case BEGIN:
        p->track->visited = 0;
        return enter(p, entry_state(p));
    case ADVANCE:
        return p->track->moving ? advance_track(p, order.seconds) : HS_OK;
    case POSE:
        return set_pose(p);
    case STIR:
        p->track->visited = 0;
        p->track->circling = false;
        p->track->moving = true;
        return unpin_curves(p);
    case PLAY:
        return named != HS_NONE ? enter(p, named) : HS_OK;
    }
    return HS_OK;
}

static hs_status command_layers(hs_behaviour *b, const hs_playing *playing, command order) {
    hs_record *record = hs_record_retain(b->scene->graph.entries.items[playing->node.slot].record);
    player p = {.b = b,
                .animator = record_part(record, HS_ANIMATOR),
                .parameters = b->motion.values.items + playing->first_value};
    p.first_values = p.parameters + playing->parameter_count;
    hs_status status = HS_OK;
    for (size_t i = 0; i < playing->track_count && status == HS_OK; i++) {
        p.layer = &p.animator->layers[i];
        p.track = &b->motion.tracks.items[playing->first_track + i];
        status = p.layer->state_count > 0 ? obey(&p, order) : HS_OK;
        p.first_values += count_curves(p.layer);
    }
    hs_record_release(behaviour_allocator(b), record);
    return status;
}

static hs_playing measure(const hs_animator *animator) {
    hs_playing playing = {.parameter_count = (uint32_t)animator->parameter_count,
                          .track_count = (uint32_t)animator->layer_count};
    for (size_t i = 0; i < animator->layer_count; i++)
        playing.curve_count += (uint32_t)count_curves(&animator->layers[i]);
    return playing;
}

static bool fits(const hs_playing *playing, const hs_animator *animator) {
    const hs_playing needed = measure(animator);
    return playing->parameter_count == needed.parameter_count && playing->track_count == needed.track_count &&
           playing->curve_count == needed.curve_count;
}

static void note_first_values(const hs_scene *scene, const hs_animator *animator, float *values) {
    for (const hs_animator_layer *layer = animator->layers; layer && layer < animator->layers + animator->layer_count;
         layer++) {
        for (size_t state = 0; state < layer->state_count; state++) {
            for (size_t i = 0; i < layer->states[state].curve_count; i++) {
                const hs_curve *curve = &layer->states[state].curves[i];
                *values++ = scene_slot(scene, curve->node) ? hs_get_value(scene, curve->node.slot, curve->sets) : 0;
            }
        }
    }
}

static hs_status add_playing(hs_behaviour *b, uint32_t slot, const hs_animator *animator) {
    hs_in_motion *motion = &b->motion;
    hs_playing playing = measure(animator);
    playing.node = scene_handle(b->scene, slot);
    playing.first_value = motion->values.count;
    playing.first_track = motion->tracks.count;
    hs_life *life = hs_life_of(b, slot);
    if (!life)
        return HS_ERROR_MEMORY;
    // One more, so that an animator with no values still has somewhere to point.
    HS_TRY(HS_RESIZE(behaviour_allocator(b), &motion->values,
                     (size_t)playing.first_value + playing.parameter_count + playing.curve_count + 1));
    HS_TRY(HS_RESIZE(behaviour_allocator(b), &motion->tracks, (size_t)playing.first_track + playing.track_count));
    HS_TRY(HS_PUSH(behaviour_allocator(b), &motion->animators, playing));
    life->playing = motion->animators.count;
    note_first_values(b->scene, animator, motion->values.items + playing.first_value + playing.parameter_count);
    return HS_OK;
}

static hs_playing *playing_of(const hs_behaviour *b, uint32_t slot) {
    const uint32_t number = hs_peek_life(b, slot).playing;
    return number ? &b->motion.animators.items[number - 1] : NULL;
}

static void stop(hs_behaviour *b, hs_playing *playing) {
    playing->running = false;
    for (uint32_t i = 0; i < playing->track_count; i++)
        b->motion.tracks.items[playing->first_track + i].moving = false;
}

// Stops it if it is no longer what was begun, or is not live.
static bool keeps_running(hs_behaviour *b, hs_playing *playing) {
    const uint32_t slot = playing->running ? scene_slot(b->scene, playing->node) : 0;
    const hs_animator *animator = slot ? scene_live(b->scene, slot, HS_ANIMATOR) : NULL;
    if (playing->running && !(animator && fits(playing, animator)))
        stop(b, playing);
    return playing->running;
}

// `out` gets null if the node has no live animator.
static hs_status ensure_running(hs_behaviour *b, uint32_t slot, hs_playing **out) {
    const hs_animator *animator = scene_live(b->scene, slot, HS_ANIMATOR);
    hs_playing *playing = playing_of(b, slot);
    *out = playing && keeps_running(b, playing) ? playing : NULL;
    if (*out || !animator)
        return HS_OK;
    if (!playing || !fits(playing, animator))
        HS_TRY(add_playing(b, slot, animator));
    playing = *out = playing_of(b, slot);
    playing->running = true;
    for (size_t i = 0; i < animator->parameter_count; i++)
        b->motion.values.items[playing->first_value + i] = animator->parameters[i].value;
    return command_layers(b, playing, (command){.kind = BEGIN});
}

hs_status hs_wake_animator(hs_behaviour *b, uint32_t slot) {
    hs_playing *playing = playing_of(b, slot);
    if (playing)
        keeps_running(b, playing);
    return b->is_started ? ensure_running(b, slot, &playing) : HS_OK;
}

hs_status hs_set_parameter(hs_behaviour *b, uint32_t slot, const char *name, float value) {
    hs_playing *playing;
    HS_TRY(ensure_running(b, slot, &playing));
    const uint32_t parameter = playing ? find_parameter(scene_part(b->scene, slot, HS_ANIMATOR), name) : HS_NONE;
    if (parameter == HS_NONE)
        return HS_OK;
    b->motion.values.items[playing->first_value + parameter] = value;
    return command_layers(b, playing, (command){.kind = STIR});
}

hs_status hs_play_state(hs_behaviour *b, uint32_t slot, const char *name) {
    hs_playing *playing;
    HS_TRY(ensure_running(b, slot, &playing));
    if (!playing || !name)
        return HS_OK;
    HS_TRY(command_layers(b, playing, (command){.kind = STIR}));
    return command_layers(b, playing, (command){.kind = PLAY, .state = name});
}

hs_status hs_advance_animators(hs_behaviour *b, float seconds) {
    HS_EACH (hs_playing, playing, &b->motion.animators) {
        if (!keeps_running(b, playing))
            continue;
        HS_TRY(command_layers(b, playing, (command){.kind = ADVANCE, .seconds = seconds}));
        HS_TRY(command_layers(b, playing, (command){.kind = POSE}));
    }
    return HS_OK;
}
