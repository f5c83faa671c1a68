// The *director* runs a game's C# in one run of a world. It is the runtime behind behaviour/runtime.h.
//
// Unity's API is written in C#, in prelude/, and so is nearly all its bookkeeping: which scripts are awake, what waits
// for what, which scenes are loaded. That lives in the interpreter's heap, so a checkpoint holds it at no extra cost.
// The C in this folder is what that cannot do for itself:
//
//   director.c     the seam: frames, input and checkpoints       objects.c      GameObjects and their components
//   starting.c     a scene's start, in an order that works       saved_fields.c what Unity saved, into fields
//   reports.c      logs, assumptions, calls and limits           classes.c      what Unity makes of a class
//   doubts.c       what code that was passed over may write  throws.c       the causes of exceptions
//   natives/       the prelude's `extern` members, in rows       assets.c       prefabs and other files
//
// C# calls C through the classes of prelude/natives.cs, and C calls C# only through the class Entry.
//
// A script knows a node by a *handle*, which is a long. The node is either in the world or on the *shelf*: a second
// scene that is never started, and holds one instance of each prefab that a script has used. So a prefab can be read
// and changed like any object, and Instantiate is always a copy of nodes.
#ifndef HS_UNITY_BINDINGS_DIRECTOR_H
#define HS_UNITY_BINDINGS_DIRECTOR_H

#include "scene/ledger.h"
#include "unity/game/game.h"
#include "unity/importer.h"
#include "unity/writes/writes.h"
#include "world/world.h"

// A field that Unity saves, or that it leaves to something else to fill.
typedef struct hs_class_field {
    cs_member *member;
    const char *former_name; // may be null
    bool is_foreign;         // an injector or another serializer fills it, so its value is unknown
} hs_class_field;

// What Unity makes of a class or struct.
typedef struct hs_class {
    const hs_class_field *fields;
    uint32_t field_count;
    const char *const *keys; // that its fields may be saved under; ends with null
    int order;               // in the Script Execution Order
    bool gets_messages;      // a script of the game's, or one of the prelude's that stands in for a package's
} hs_class;

// One object of one file, other than the scene's own.
typedef struct hs_asset_id {
    const char *path; // from the root; null if the file is not in the project
    const char *guid; // may be null
    int64_t id;       // 0 for the file's main object
    cs_type *wanted;
} hs_asset_id;

// A field of a node's record, as the prelude names it.
typedef struct hs_record_field {
    hs_own_field own;
    hs_scripted_field scripted; // what a change to it counts as
    bool can_be_pinned;
    hs_animated pin;
} hs_record_field;

// A file that Resources.Load can give.
typedef struct hs_resource {
    const char *name; // below its Resources folder, with its ending
    const char *path;
} hs_resource;

// What is worked out once for a kit, and never changes. Each map leads into the list before it.
typedef struct hs_lore {
    hs_arena arena;
    cs_type *object, *game_object, *component, *behaviour, *scriptable_object, *transform, *entry;
    cs_member *node, *asset, *owner, *part, *components, *tag, *is_active, *is_gone; // fields of those
    cs_member *run_job, *abandon_job, *job_owner;
    HS_ARRAY(hs_class) classes;
    hs_map class_by_type;
    cs_types types;
    hs_map type_by_script;
    cs_members methods;
    hs_map method_by_name;
    HS_ARRAY(hs_record_field) fields;
    hs_map field_by_name;
    HS_ARRAY(hs_asset_id) assets;
    hs_map asset_by_id;
    hs_map is_filled_by_name; // see throws.c
    struct hs_memo *memo;
    hs_sprite_reader sprites;
    cs_members boots; // the methods that run before any scene
    HS_ARRAY(hs_resource) resources;
    bool has_listed_boots, has_listed_resources;
} hs_lore;

// A world's hold on a kit, with what its runs have learned. It outlasts resets and checkpoints.
typedef struct hs_lease {
    uint32_t users;
    hs_allocator allocator;
    hs_kit *kit;
    hs_lore *lore;
    hs_arena strings;
    bool shows_whole_paths; // as the opened file's was given
    HS_ARRAY(const char *) shown_paths;
    hs_map shown_by_path;
    hs_map serial_by_history; // see hs_begin_making
    hs_map delays;            // by class: how many places later it comes among its equals
    hs_map ordered_scenes;    // those for which that has been worked out
    hs_map inner_folders;     // those that really lie in the project
    hs_map warned_places;
    HS_ARRAY(const char *) missed_names; // by GameObject.Find
    hs_map missed_name_by_place;
    HS_ARRAY(hs_unbound_member) unbound;
    hs_map unbound_by_name;
    bool has_read_screen;
} hs_lease;

// What a checkpoint holds of the director's own, beside hs_game_state.
typedef struct hs_timeline {
    double clock;
    uint32_t makings; // how many times nodes have been made
    int64_t made_nodes;
} hs_timeline;

enum { HS_TEXT_RING = 4 };

typedef struct hs_director {
    hs_runtime runtime;
    uint32_t users; // its run, and its snapshots
    hs_lease *lease;
    hs_lore *lore;
    cs_program *program;
    cs_machine *machine;
    hs_world *world;
    hs_behaviour *behaviour;
    hs_scene *scene;
    hs_scene shelf;
    hs_timeline timeline;
    hs_status status; // the first failure since the seam was entered
    bool is_alone;    // the opened file is not where the game begins

    // These are only about the callbacks that are under way.
    hs_node speaker;                        // whose script is running
    cs_type *starter;                       // the class whose Awake, OnEnable or Start is running, or null
    cs_types throwers;                      // those of them that have met a null, once for each time
    bool is_routine;                        // no input set this off, so it comes round again in each frame
    const char *excess;                     // the limit for which the director itself is ending the callback
    uint32_t jobs_run;                      // since the last input or start
    uint64_t work_before_frame, frame_work; // of the last frame, without its loads
    uint64_t work_before_rest;
    const char *saved_argument; // of the last saved call that was made; may be null
    hs_slots open_calls;
    HS_ARRAY(hs_passed_over) doubts; // one with no method stands for all of its object's
    hs_map said;                     // the exceptions and assumptions that have been reported since then
    hs_map presences;                // whether a class is in the scene, by the class and the state of the tree
    HS_ARRAY(int64_t) switched;      // the slots of nodes that others have changed
    uint64_t changes_restored;       // director_changes as a checkpoint came back, whose scripts know of them all
    hs_text texts[HS_TEXT_RING];
    uint32_t next_text;
    hs_arena scratch;
} hs_director;

// Where a handle leads. The slot is 0 if its node is gone.
typedef struct hs_spot {
    hs_scene *scene;
    uint32_t slot;
    uint32_t element; // which of the node's colliders is meant
} hs_spot;

// What the machine keeps for the director, for each slot or asset.
typedef enum hs_kept_kind {
    HS_KEPT_OBJECT,       // a node's GameObject; or until that is made, the handles of all the nodes of its load
    HS_KEPT_SHELF_OBJECT, // the same on the shelf
    HS_KEPT_WRITERS,      // a node's serial, and then the place that last set each hs_scripted_field
    HS_KEPT_DOUBT,        // the object of a doubt that is yet to be settled
    HS_KEPT_ASSET,
} hs_kept_kind;

static inline uint32_t kept_key(hs_kept_kind kind, uint32_t number) {
    return number * (HS_KEPT_ASSET + 1) + kind;
}

static inline hs_director *director_of(const cs_machine *machine) {
    return hs_cs_user(machine);
}

static inline const hs_allocator *director_allocator(const hs_director *d) {
    return &d->lease->allocator;
}

// It grows whenever a node is switched, made, moved or destroyed.
static inline uint64_t director_changes(const hs_director *d) {
    return d->scene->switch_count + d->scene->relist_count;
}

static inline hs_project_cache *director_project(const hs_director *d) {
    return &d->lease->kit->project;
}

// The stand-in itself, as if it were known.
static inline cs_value trusted(cs_value value) {
    value.unknown = value.kind == CS_OPAQUE ? value.unknown : 0;
    return value;
}

// ---- callbacks.c

// Keeps the first failure, which the seam gives when the callback is over. True if there was none.
bool hs_went_well(hs_director *d, hs_status status);
// Calls a static method of the prelude's class Entry, as a callback.
cs_value hs_enter(hs_director *d, const char *method, const cs_value *arguments, uint32_t count);
// Calls one that gives jobs, and runs each of those as a callback of its own.
void hs_run_jobs(hs_director *d, const char *method, const cs_value *arguments, uint32_t count);
// Ends a call of the seam. Outside any script, it also lets go of the values that C was given.
hs_status hs_finish_call(hs_director *d);
void hs_begin_step(hs_director *d);

// ---- seam.c

extern const hs_runtime_calls hs_director_calls;

const char *hs_opened_file(const hs_director *d);

// ---- director.c

hs_status hs_save_director(hs_runtime *runtime, hs_runtime_snapshot **out);
void hs_restore_director(hs_runtime *runtime, const hs_runtime_snapshot *base);
void hs_release_director(hs_runtime *runtime);

// ---- words.c

// A string as UTF-8; "" for null. It lasts until HS_TEXT_RING more have been asked for, or a script runs.
const char *hs_chars_of(hs_director *d, cs_value string);
// Null gives null.
cs_value hs_string_of(hs_director *d, const char *chars);
// A copy that lasts as long as the world, and is made only once. Past a limit, all are one placeholder.
const char *hs_keep_words(hs_director *d, const char *words);
// A path from the root, as it should be shown. It lasts as long as the world.
const char *hs_shown_file(hs_director *d, const char *path);
hs_source hs_source_of_place(hs_director *d, cs_place place);

// ---- starting.c

// Runs the jobs that load and start a scene. `path` is its file.
void hs_start_scene(hs_director *d, const char *method, const char *path);

// The machine's `excuses_null`.
bool hs_may_be_filled_elsewhere(cs_machine *machine, const cs_null_origin *origin);

// ---- reports.c

void hs_report_assumption(cs_machine *machine, const cs_assumption *assumption);
void hs_report_unbound(cs_machine *machine, const cs_unbound *unbound);
void hs_report_failure(cs_machine *machine, const cs_failure *failure);
// Fills in the node, and the source if there is none.
void hs_report_event(hs_director *d, hs_game_event event);
// Ends the callback, and warns that it did this, as in "made more nodes than the limit".
void hs_end_at_limit(hs_director *d, const char *excess);
hs_unbound_members hs_rank_unbound(hs_lease *lease);

// ---- throws.c

// The line of a component's file that holds the field, or else the component's first.
hs_source hs_saved_source_of_field(hs_director *d, cs_value object, const cs_member *field);
void hs_note_failed_find(hs_director *d, const char *path);
// Puts it in the game's state, if it is a listener's or a start's.
void hs_note_throw(hs_director *d, const cs_failure *failure, const char *text);
// Searches for their proofs. No script may be running.
void hs_settle_throws(hs_director *d);

// ---- doubts.c

void hs_doubt_assumption(hs_director *d, const cs_assumption *assumption);
// The machine's `handed`.
void hs_doubt_handed(cs_machine *machine, cs_value value, bool is_receiver, const cs_unbound *to);
void hs_doubt_cut_callback(hs_director *d, const cs_failure *failure);
// Marks what the doubts so far may write. No script may be running.
void hs_settle_doubts(hs_director *d);
// Adds a `scripted` mark, unless the node has one that says as much.
void hs_add_mark(hs_director *d, hs_spot spot, hs_scripted_change change);
// The running line has set the field, so if that is a line of a start, its mark goes.
void hs_drop_mark(hs_director *d, hs_spot spot, hs_scripted_field field, hs_scripted_value to);

// ---- classes.c

// `out` gets the kit's, which it works out the first time.
hs_status hs_lore_of(hs_kit *kit, hs_lore **out);
hs_class hs_class_of(hs_director *d, cs_type *type);
// The class of a script's file, given a saved m_Script; null if its source is not in the project.
cs_type *hs_type_of_script(hs_director *d, const hs_value *script);
// The prelude's class for one of Unity's own components, given its bare name; null if there is none.
cs_type *hs_built_in_type(hs_director *d, const char *name);
// The nearest method of that name that takes so many arguments; null if there is none.
cs_member *hs_method_of(hs_director *d, cs_type *type, const char *name, int count);
bool hs_is_unity_object(const hs_director *d, cs_type *type);

// ---- objects.c

int64_t hs_handle_at(const hs_director *d, hs_spot spot);
hs_spot hs_spot_of(hs_director *d, cs_value handle);
// The same for a native, which throws if the node is gone.
hs_spot hs_living_spot(hs_director *d, cs_value handle);
// The node's GameObject if that has been made, and otherwise null.
cs_value hs_made_object_at(hs_director *d, hs_spot spot);
// The same, but it makes the GameObject and its components if need be. Slot 0 gives null.
cs_value hs_object_at(hs_director *d, hs_spot spot);
// A GameObject for the node, as yet with no components.
cs_value hs_new_game_object(hs_director *d, hs_spot spot);
// The object that a saved part became: 0 is the GameObject itself. It is unknown if the part's class is.
cs_value hs_part_at(hs_director *d, hs_spot spot, uint32_t part, cs_type *wanted);
// Whether the node has a component of that class, which it finds out without making any.
bool hs_may_have_component(hs_director *d, hs_spot spot, cs_type *type);
// Notes that `first` and its later siblings were loaded together, so that their references can be followed.
void hs_register_load(hs_director *d, hs_spot first);
// Makes the objects of the nodes that have scripts, from `top` down.
void hs_make_scripts(hs_director *d, hs_spot top);

// A node that is made again, when the same steps are taken again, gets the handle that it had the first time. Put
// whatever adds `count` nodes between these two. `source` tells what they are made from.
uint32_t hs_begin_making(hs_director *d, hs_spot parent, uint64_t source, uint32_t count);
void hs_end_making(hs_spot parent, uint32_t begun);

// ---- saved_fields.c

// Where saved values come from, which decides where their references lead.
typedef struct hs_origin_of_values {
    const hs_ledger *ledger; // of a component; null for an asset
    const hs_saved_part *part;
    cs_value load;    // the handles of that ledger's nodes; may be null
    const char *path; // of an asset's file
} hs_origin_of_values;

// Fills a component from its saved part, and the overrides on that.
void hs_fill_from_part(hs_director *d, cs_value object, const hs_origin_of_values *origin);
// Fills an object from the lines of one in a Unity file.
void hs_fill_from_text(hs_director *d, cs_value object, const char *start, const char *end,
                       const hs_origin_of_values *origin);
// Fills an object from a map. With null, it only gives an empty value to each saved field that is null.
void hs_fill_from_map(hs_director *d, cs_value object, const hs_value *map, const hs_origin_of_values *origin);

// ---- references.c

// A value that stands for what a saved reference names, and is loaded when it is first used.
cs_value hs_refer(hs_director *d, const hs_value *reference, cs_type *wanted, const hs_origin_of_values *origin);
// A value that is unknown from the line that first uses it.
cs_value hs_unknown_when_used(void);
// Whether a lazy value stands for a node, and not for an asset.
bool hs_refers_to_node(cs_value lazy);
// The machine's `load`.
cs_value hs_follow_reference(cs_machine *machine, uint64_t key);

// ---- copies.c

// Instantiate, as far as nodes and fields go. Gives the copy's GameObject, which has not been woken.
cs_value hs_copy_object(hs_director *d, hs_spot original, hs_spot parent);
// Copies the saved fields of one object into another of its class.
void hs_copy_fields(hs_director *d, cs_value from, cs_value to);
// Ends the callback, and gives false, if so many more nodes would be over the limit.
bool hs_count_made_nodes(hs_director *d, uint32_t count);

// ---- assets.c

// The asset's number in the lore, which it adds if need be; HS_NONE when out of memory.
uint32_t hs_number_asset(hs_director *d, hs_asset_id asset);
// Null if it is not what is wanted, and unknown if that cannot be told.
cs_value hs_load_asset(hs_director *d, uint32_t number);
// Adds the nodes of a scene or prefab to `scene`, as roots. Gives the first, or slot 0 if the file cannot be loaded.
hs_spot hs_add_file_nodes(hs_director *d, hs_scene *scene, const char *path);
// The file's path from the root, given its name from the project's folder; null if the index has none such.
const char *hs_path_in_project(hs_director *d, const char *name);
// Writes over `out` a file that lies within the project. False if there is none such.
bool hs_read_project_file(hs_director *d, const char *path, hs_text *out);

#endif
