// Two worlds of a file, one with the fixes made, are taken through the same states and screens, and harm.h looks for
// what differs. The cheapest places go first, since most bad patches fail there: the state that was asked about, then
// every state of its file, and last each other file that holds a prefab which the patch changes.
//
// A fix is known by the line that it changes, so it is found again in another file as the nodes whose value comes from
// that line. The mended control is found in the same way, by the line of its GameObject.
#include "fix/vetting.h"

#include "core/file.h"
#include "core/yaml.h"
#include "fix/trial.h"
#include "scene/labels.h"
#include "unity/project/usage.h"

// A prefab with more users than this is not changed on trust. An override on the one instance may still do.
enum { MOST_OTHER_FILES = 48 };

typedef struct vetting {
    hs_vetter *vetter;
    const hs_world *world;
    const hs_fix_list *fixes;
    hs_goal goal;
    hs_objection *out;
} vetting;

static bool has_objection(const vetting *v) {
    return v->out->kind != HS_HARM_NONE;
}

static bool is_same_line(hs_value_origin a, hs_value_origin b) {
    return a.fingerprint == b.fingerprint && a.source.line == b.source.line && a.source.column == b.source.column &&
           strcmp(hs_path_base(a.source.file), hs_path_base(b.source.file)) == 0;
}

static bool takes_value_from(const hs_graph *graph, uint32_t slot, const hs_fix *fix) {
    const hs_saved_parts parts = hs_saved_parts_of(graph, slot);
    for (const hs_saved_part *part = parts.items; part && part < parts.items + parts.count; part++) {
        if (part->id != fix->origin.object_id)
            continue;
        if (is_same_line(hs_origin_of_value(parts.ledger, part, hs_saved_value_at(part, fix->field)), fix->origin))
            return true;
    }
    return false;
}

static bool is_same_game_object(const hs_graph *graph, uint32_t slot, hs_saved_parts other) {
    const hs_saved_parts own = hs_saved_parts_of(graph, slot);
    if (own.count == 0 || other.count == 0 || own.items[0].id != other.items[0].id)
        return false;
    return is_same_line(hs_origin_of_value(own.ledger, own.items, NULL),
                        hs_origin_of_value(other.ledger, other.items, NULL));
}

// An override belongs to one instance, and so to the file that was asked about alone.
static bool is_changed_by(const hs_graph *graph, uint32_t slot, const hs_fix *fix, bool is_asked_file) {
    if (fix->override_target)
        return is_asked_file && graph_slot(graph, fix->node) == slot;
    return takes_value_from(graph, slot, fix);
}

// The other instances of the goal's prefab are mended along with it, but only if the fix is to the goal itself.
static bool mends_instances(const vetting *v) {
    const hs_graph *graph = &world_scene(v->world)->graph;
    for (const hs_fix *fix = v->fixes->items; fix < v->fixes->items + v->fixes->count; fix++)
        if (!fix->override_target && graph_is_within(graph, graph_slot(graph, fix->node), v->goal.node.slot))
            return true;
    return false;
}

static hs_status find_nodes(const vetting *v, hs_trial_pair *pair, bool is_asked_file) {
    const hs_graph *graph = &world_scene(pair->before)->graph;
    const hs_allocator *allocator = &v->world->allocator;
    const hs_saved_parts goal = hs_saved_parts_of(&world_scene(v->world)->graph, v->goal.node.slot);
    const bool counts_instances = mends_instances(v);
    HS_EACH_NODE (slot, graph, 0) {
        const bool is_goal = is_asked_file && graph_slot(graph, v->goal.node) == slot;
        if (is_goal || (counts_instances && is_same_game_object(graph, slot, goal)))
            HS_TRY(HS_PUSH(allocator, &pair->mended, slot));
        for (const hs_fix *fix = v->fixes->items; fix < v->fixes->items + v->fixes->count; fix++) {
            pair->changes_settings |= hs_node_is_null(fix->node);
            if (!hs_node_is_null(fix->node) && is_changed_by(graph, slot, fix, is_asked_file))
                HS_TRY(HS_PUSH(allocator, &pair->changed, ((hs_changed_node){.slot = slot, .fix = fix})));
        }
    }
    return HS_OK;
}

static void free_pair_lists(const vetting *v, hs_trial_pair *pair) {
    HS_RELEASE(&v->world->allocator, &pair->changed);
    HS_RELEASE(&v->world->allocator, &pair->mended);
}

// Where a harm shows. Each part is null if it goes without saying.
typedef struct place {
    const char *file, *state;
    const hs_screen *screen;
} place;

static hs_status object(const vetting *v, const hs_scene *scene, const hs_harm *harm, place where) {
    if (harm->kind == HS_HARM_NONE)
        return HS_OK;
    hs_text *words = &v->out->words;
    v->out->kind = harm->kind;
    v->out->is_beyond_instance = where.file != NULL;
    hs_word_harm(scene, harm, words);
    if (where.file && harm->victim)
        hs_text_printf(words, ", in %s", hs_path_base(where.file));
    if (where.state)
        hs_text_printf(words, ", in the state \"%s\"", where.state);
    if (where.screen)
        hs_text_printf(words, ", at %dx%d", where.screen->width, where.screen->height);
    return hs_text_status(words);
}

static hs_status resize_both(const hs_trial_pair *pair, hs_screen screen) {
    HS_TRY(hs_world_resize(pair->before, screen.width, screen.height));
    HS_TRY(hs_world_resize(pair->after, screen.width, screen.height));
    HS_TRY(hs_world_settle(pair->before));
    return hs_world_settle(pair->after);
}

static hs_status compare_on_screen(const vetting *v, const hs_trial_pair *pair, hs_screen screen, place where) {
    hs_harm harm = {.kind = HS_HARM_NONE};
    HS_TRY(resize_both(pair, screen));
    hs_find_changed_looks(pair, &harm);
    if (harm.kind == HS_HARM_NONE)
        HS_TRY(hs_find_lost_input(pair, &harm));
    return object(v, world_scene(pair->before), &harm, where);
}

static hs_screen screen_of(const hs_world *world) {
    return (hs_screen){.width = (int)world_scene(world)->screen.x, .height = (int)world_scene(world)->screen.y};
}

// In the state that both worlds are in, and first on the screen that was asked about.
static hs_status compare_state(const vetting *v, const hs_trial_pair *pair, place where) {
    if (!hs_change_is_live(pair) && !pair->changes_settings)
        return HS_OK;
    HS_TRY(compare_on_screen(v, pair, screen_of(v->world), where));
    for (size_t i = 0; i < v->vetter->screen_count && !has_objection(v); i++) {
        where.screen = &v->vetter->screens[i];
        HS_TRY(compare_on_screen(v, pair, *where.screen, where));
    }
    return HS_OK;
}

static hs_status compare_intent(const vetting *v, const hs_trial_pair *pair, place where) {
    hs_harm harm = {.kind = HS_HARM_NONE};
    hs_find_broken_intent(pair, &harm);
    return object(v, world_scene(pair->before), &harm, where);
}

static hs_status compare_asked_state(const vetting *v, hs_trial_pair *pair) {
    const place here = {0};
    HS_TRY(hs_world_copy(v->world, &pair->before));
    HS_TRY(find_nodes(v, pair, true));
    HS_TRY(compare_intent(v, pair, here));
    if (!has_objection(v))
        HS_TRY(compare_state(v, pair, here));
    HS_TRY(resize_both(pair, screen_of(v->world)));
    const hs_picker *picker = &pair->after->run->picker;
    if (has_objection(v) || !v->goal.is_click || hs_is_in_plain_sight(picker, v->goal.target.slot, v->goal.point))
        return HS_OK;
    return object(v, picker->scene, &(hs_harm){.kind = HS_HARM_UNSEEN, .victim = v->goal.node.slot}, here);
}

static hs_status vet_asked_state(const vetting *v, hs_world *trial) {
    hs_trial_pair pair = {.after = trial};
    const hs_status status = compare_asked_state(v, &pair);
    free_pair_lists(v, &pair);
    hs_world_destroy(pair.before);
    return status;
}

// The file as the game starts it, whatever steps the asked world has taken.
static hs_world_def def_for(const vetting *v, const hs_document *document) {
    hs_world_def def = hs_world_def_of(v->world);
    def.document = document;
    def.assets = v->world->assets;
    def.step_count = 0;
    return def;
}

// The edits go into the document, so that Start and the animators meet them as they would meet the patched file.
static hs_status start_with_fixes(const vetting *v, hs_trial_pair *pair) {
    hs_world_def def = def_for(v, hs_world_document(pair->before));
    const bool starts_game = def.start;
    def.start = false;
    HS_TRY(hs_world_create_beside(pair->before, &def, &pair->after));
    hs_world *world = pair->after;
    HS_EACH (const hs_changed_node, changed, &pair->changed) {
        hs_value edit;
        const hs_arena_mark mark = hs_arena_here(&world->scratch);
        hs_status status = hs_yaml_parse_string(NULL, changed->fix->edit, &world->scratch, &edit, NULL);
        if (status == HS_OK && trial_pair_shares(pair, changed->slot))
            status = hs_world_edit(world, changed->slot, &edit, NULL);
        hs_arena_rewind(&world->scratch, mark);
        if (status == HS_ERROR_MEMORY) // any other failure is of an instance that has lost the component
            return status;
    }
    return starts_game ? hs_world_start_late(world) : hs_world_reset(world);
}

static hs_status compare_states(const vetting *v, hs_trial_pair *pair, const hs_state_list *states, place where) {
    for (size_t i = 0; i < states->count && !has_objection(v); i++) {
        const hs_ui_state *state = &states->items[i];
        where.state = state->step_count > 0 ? state->name : NULL;
        HS_TRY(hs_world_enter(pair->before, state->steps, state->step_count));
        const hs_status entered = hs_world_enter(pair->after, state->steps, state->step_count);
        if (entered == HS_ERROR_MEMORY)
            return entered;
        if (entered != HS_OK) // a node on the way there has gone
            return object(v, world_scene(pair->before), &(hs_harm){.kind = HS_HARM_UNTRIED}, where);
        pair->guessed_page = state->found_by == HS_FOUND_BY_ACTIVATE ? world_slot(pair->before, state->page) : 0;
        HS_TRY(compare_state(v, pair, where));
    }
    return HS_OK;
}

// `states` is explored if it is empty, and only once the file is known to change.
static hs_status compare_file(const vetting *v, hs_trial_pair *pair, hs_state_list *states, place where) {
    const bool is_asked_file = where.file == NULL;
    HS_TRY(hs_world_enter(pair->before, NULL, 0));
    HS_TRY(find_nodes(v, pair, is_asked_file));
    if (pair->changed.count == 0)
        return HS_OK;
    HS_TRY(start_with_fixes(v, pair));
    HS_TRY(compare_intent(v, pair, where));
    if (!has_objection(v) && states->count == 0) {
        hs_states_def def = hs_states_def_defaults();
        def.named = is_asked_file ? v->vetter->named_states : NULL;
        def.named_count = is_asked_file ? v->vetter->named_state_count : 0;
        HS_TRY(hs_world_find_states(pair->before, &def, states));
    }
    return compare_states(v, pair, states, where);
}

static hs_status vet_file(const vetting *v, hs_world *saved, hs_state_list *states, const char *file) {
    hs_trial_pair pair = {.before = saved};
    const hs_status status = compare_file(v, &pair, states, (place){.file = file});
    free_pair_lists(v, &pair);
    hs_world_destroy(pair.after);
    return status;
}

static hs_status vet_asked_file(const vetting *v) {
    hs_vetter *vetter = v->vetter;
    const hs_world_def def = def_for(v, hs_world_document(v->world));
    if (!vetter->saved)
        HS_TRY(hs_world_create_beside(vetter->only_world, &def, &vetter->saved));
    return vet_file(v, vetter->saved, &vetter->states, NULL);
}

static hs_status object_to_untried(const vetting *v, const char *file) {
    return object(v, world_scene(v->world), &(hs_harm){.kind = HS_HARM_UNTRIED}, (place){.file = file});
}

static hs_status vet_other_file(const vetting *v, const char *file) {
    hs_load_options options = hs_load_options_defaults();
    options.allocator = v->world->allocator;
    options.cache = v->vetter->project;
    options.project = v->vetter->project->given;
    hs_document *document;
    hs_status status = hs_document_load(file, &options, &document, NULL);
    if (status != HS_OK)
        return status == HS_ERROR_MEMORY ? status : object_to_untried(v, file);
    hs_world *saved = NULL;
    hs_state_list states = {0};
    const hs_world_def def = def_for(v, document);
    status = hs_world_create_beside(v->world, &def, &saved);
    if (status == HS_OK)
        status = vet_file(v, saved, &states, file);
    hs_state_list_free(&states);
    hs_world_destroy(saved);
    hs_document_release(document);
    return status;
}

static hs_status list_other_files(const vetting *v, hs_project_paths *files) {
    for (const hs_fix *fix = v->fixes->items; fix < v->fixes->items + v->fixes->count; fix++)
        if (hs_ends_with(fix->destination.source.file, ".prefab"))
            HS_TRY(hs_add_prefab_holders(v->vetter->project, fix->destination.source.file, files));
    return HS_OK;
}

static hs_status vet_listed_files(const vetting *v, const hs_project_paths *files) {
    const char *asked = world_scene(v->world)->graph.ledgers.items[0]->files.items[0].name;
    if (files->count > MOST_OTHER_FILES)
        return object_to_untried(v, files->items[0]);
    for (uint32_t i = 0; i < files->count && !has_objection(v); i++)
        if (hs_path_look(files->items[i]).identity != hs_path_look(asked).identity)
            HS_TRY(vet_other_file(v, files->items[i]));
    return HS_OK;
}

static hs_status vet_other_files(const vetting *v) {
    hs_project_paths files = {0};
    hs_status status = list_other_files(v, &files);
    if (status == HS_OK)
        status = vet_listed_files(v, &files);
    HS_RELEASE(&v->vetter->project->arena.allocator, &files);
    return status;
}

hs_status hs_vet(hs_vetter *vetter, const hs_world *world, hs_world *trial, const hs_fix_list *fixes, hs_goal goal,
                 hs_objection *out) {
    const vetting v = {.vetter = vetter, .world = world, .fixes = fixes, .goal = goal, .out = out};
    out->kind = HS_HARM_NONE;
    hs_text_clear(&out->words);
    if (!graph_node_is_imported(&world_scene(world)->graph, goal.node.slot))
        return HS_OK;
    HS_TRY(vet_asked_state(&v, trial));
    if (!has_objection(&v))
        HS_TRY(vet_asked_file(&v));
    if (!has_objection(&v) && vetter->project)
        HS_TRY(vet_other_files(&v));
    return HS_OK;
}

void hs_vetter_free(hs_vetter *vetter) {
    hs_state_list_free(&vetter->states);
    hs_world_destroy(vetter->saved);
    vetter->saved = NULL;
}

void hs_word_objection(const hs_objection *objection, const hs_fix_list *fixes, hs_text *out) {
    hs_text_add(out, "There is no safe patch: to ");
    for (size_t i = 0; i < fixes->count; i++)
        hs_text_printf(out, "%s%s", i > 0 ? " and " : "", fixes->items[i].words);
    hs_text_printf(out, " would %s. ", hs_text_chars(&objection->words));
    hs_word_decision(objection->kind, out);
}
