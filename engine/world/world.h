// The inside of a world.
#ifndef HS_WORLD_WORLD_H
#define HS_WORLD_WORLD_H

#include "core/error.h"
#include "pointer/pointer.h"
#include "scene/action.h"
#include "world/checkpoint.h"
#include "world/document.h"
#include "world/ways.h"

#include <hitscope/hitscope.h>

// All that a reset builds afresh.
typedef struct hs_run {
    hs_scene scene;
    hs_layout layout;
    hs_physics physics;
    hs_picker picker;
    hs_behaviour behaviour;
    hs_spawner_states spawners;
    hs_roster spawner_roster;
} hs_run;

typedef struct hs_kept_pick {
    hs_hit_list hits;
    hs_vec2 point;
    uint64_t revision; // 0 for none
} hs_kept_pick;

typedef HS_ARRAY(const char *) hs_setup_entries;

// How a reset begins, and a quicker way back to there.
typedef struct hs_start {
    bool starts_game;
    HS_ARRAY(hs_step) steps;
    bool follows; // these three are the hs_game_setup
    hs_setup_entries assumed, prefs;
    hs_arena paths;
    uint64_t frame_count, edit_count; // as they were then
    bool was_left;                    // scripts have run since, which need not have edited anything
    hs_checkpoint checkpoint;         // taken when it is first of use
    hs_ways ways;                     // from that checkpoint
} hs_start;

// A run that is set aside while the world starts afresh. Start from all zeros.
typedef struct hs_parked_run {
    hs_run *run; // null if there is none
    uint64_t era, edit_count;
    bool was_left;
    hs_checkpoint start;
    hs_ways ways;
} hs_parked_run;

struct hs_world {
    hs_allocator allocator;
    hs_document *document;
    const hs_world *neighbour; // see hs_world_create_beside; may be null
    hs_run *run;
    hs_pointer pointer;
    HS_ARRAY(hs_pointer_event) early_events; // of clicks between frames, for the next frame's events
    hs_call_log calls;
    hs_start start;
    bool rehearsing;               // steps.c says what that means
    hs_trigger_log exits_by_reset; // for the next frame's events
    hs_arena scratch;              // for drafts and values; rewound after each use
    hs_kept_pick described;        // the findings of a crowd share a point
    hs_error error;
    uint64_t frame_count, revision, revision_at_last_step;
    uint64_t era; // from 1; it grows with each reset and fixed step, which no checkpoint can undo
    double carried_steps;
    uint64_t requested_steps;
    bool paused;
    bool spares_inactive;
    hs_logger logger; // these two are the caller's; the scene has counted ones
    hs_assets assets;
    atomic_uint running_callbacks; // on all threads
};

static inline hs_scene *world_scene(const hs_world *world) {
    return &world->run->scene;
}

// While this is on, settling may leave the rectangles of inactive nodes out of date: see layout/sparing.c. Turn it off,
// and settle, before reading any.
void hs_world_spare_inactive(hs_world *world, bool spares);

// Null unless the game's own code runs.
static inline hs_runtime *world_runtime(const hs_world *world) {
    return world->run->behaviour.runtime;
}

// The instructions that the game's own code has taken since the last reset. Going back undoes none of them.
static inline uint64_t world_work(const hs_world *world) {
    return world_runtime(world) ? world_runtime(world)->work : 0;
}

static inline uint32_t world_slot(const hs_world *world, hs_node node) {
    return scene_slot(world_scene(world), node);
}

// For the edge of the library: gives a failure its message if it has none.
static inline hs_status world_finish(hs_world *world, hs_status status) {
    return hs_error_finish(&world->error, status);
}

#define WORLD_REFUSE(world, ...) HS_FAIL(&(world)->error, HS_ERROR_INVALID, HS_NOWHERE, __VA_ARGS__)

// A world for a trial. It uses the code that its neighbour has read and compiled, so the two must stay on one thread,
// and the neighbour must outlive it. That may be null.
hs_status hs_world_create_beside(const hs_world *neighbour, const hs_world_def *def, hs_world **out);
// Starts the game in a world that was made without, so that edits could be made first.
hs_status hs_world_start_late(hs_world *world);

// Refuses while one of the caller's callbacks is running. Whatever changes the world asks this first.
hs_status hs_world_may_change(hs_world *world);
hs_logger hs_counted_logger(hs_world *world);
hs_assets hs_counted_assets(hs_world *world);

// Any one component, by value.
typedef union hs_any_component {
    hs_graphic graphic;
    hs_font font;
    hs_state_looks state_looks;
    hs_anchors anchors;
    hs_scroll_view scroll_view;
    hs_sprite sprite;
    hs_body body;
    hs_collider collider;
} hs_any_component;

// saved_paths.c. As hs_names_find, but a node that a script has moved is also found by the path that it is saved with.
hs_status hs_world_find_slot(hs_world *world, const char *reference, hs_source source, uint32_t *out);
// Appends the path by which reports name the node: the saved one, wherever that leads to it.
void hs_add_reported_path(hs_world *world, uint32_t slot, hs_text *out);

// Copies one of the node's components as it is now.
hs_status hs_world_read(const hs_world *world, hs_node node, hs_component component, size_t index, void *out);
hs_status hs_world_write(hs_world *world, hs_node node, hs_component component, const void *items, size_t count);
// `file` names where the values came from, and may be null.
hs_status hs_world_change(hs_world *world, uint32_t slot, const hs_value *map, const char *const *other_keys,
                          const char *file);
hs_status hs_world_spawn(hs_world *world, uint32_t parent, const hs_value *map, const char *const *other_keys,
                         const char *file, const hs_origin *origin, uint32_t *slot);
// Changes the node in the document too, if it is there.
hs_status hs_world_edit(hs_world *world, uint32_t slot, const hs_value *map, const char *file);

// Adds the document's nodes to the world and to its own document, and lets them come to rest. The parent must be null,
// or be written in that document.
hs_status hs_world_add_document(hs_world *world, const hs_document *added, hs_node parent);

// Settles as far as behaviour needs, which is without layout.
hs_status hs_world_wake(hs_world *world);
// Sends one frame's events from the pointer, and runs what they set off.
hs_status hs_world_point(hs_world *world, hs_pointer *pointer, uint64_t frame);
// Brings a fresh run to the start.
hs_status hs_world_begin(hs_world *world);
hs_status hs_world_keep_step(hs_world *world, hs_step_kind kind, const char *path);
hs_status hs_world_rehearse(hs_world *world, hs_step_kind kind, uint32_t slot);
// The same for a step of any kind, whose node it finds.
hs_status hs_world_rehearse_step(hs_world *world, const hs_step *step);
// A reset in which the game's start says nothing, since it has said it before.
hs_status hs_world_reset_unheard(hs_world *world);
// The same, but the run that it replaces is kept, and its checkpoints hold again once it is taken up. No frame may pass
// in between.
hs_status hs_world_park_run(hs_world *world, hs_parked_run *out);
void hs_world_take_up_run(hs_world *world, hs_parked_run *parked);
void hs_parked_run_free(hs_world *world, hs_parked_run *parked);
// Takes a step until the next reset.
hs_status hs_world_act_on(hs_world *world, hs_step_kind kind, hs_node node);
hs_status hs_click_for_real(hs_world *world, hs_node node);
// Takes hold of the node and drags it to the point, unreported. `top` gets the first hit there, before it is let go.
hs_status hs_rehearse_drag(hs_world *world, hs_node node, hs_vec2 to, hs_node *top);
void hs_start_free(hs_world *world);

// game.c
hs_status hs_world_keep_setup(hs_world *world, const hs_game_setup *setup);
hs_game_setup hs_world_setup(const hs_world *world);
// What a frame does after the pointer's events: scripts, controls and animators. It leaves the world settled.
hs_status hs_pass_time(hs_world *world, float seconds);
// These three do nothing unless the game's own code runs. The first is one short frame, in which scripts see input.
hs_status hs_pass_input_frame(hs_world *world);
hs_status hs_let_game_rest(hs_world *world);
hs_status hs_tell_button(hs_world *world, hs_button button, bool down);
hs_status hs_tap_key(hs_world *world, const char *key);

// `slot` gets 0 if the action names no node.
hs_status hs_find_acted_on(hs_world *world, const hs_action *action, const char *file, uint32_t *slot);
// Any action but those that the player sees to itself.
hs_status hs_world_act(hs_world *world, const hs_action *action, const char *file);
// Runs the node's on_click actions, if it has any and is not locked.
hs_status hs_press_button(hs_world *world, hs_node node);

#endif
