// Going through a file's failures, and through the plans for each, the least change first.
#include "mend/mender.h"

#include "explain/event_words.h"
#include "fix/list.h"
#include "reach/reach.h"

// Each trial reads and checks the file again.
enum { MOST_TRIALS = 96 };

typedef struct errand {
    hs_mender mender;
    const char *only;
    hs_survey saved;
    hs_answer answer;
    hs_hit_list hits;
    size_t trials;
} errand;

static hs_status explain(errand *e, hs_fault *fault) {
    hs_world *world = e->mender.world;
    const hs_node node = scene_handle(world_scene(world), fault->slot);
    const bool is_covered = fault->finding && fault->finding->first.check == HS_CHECK_BLOCKED;
    hs_vec2 point = is_covered ? fault->finding->first.point : (hs_vec2){0, 0};
    if (!is_covered)
        HS_TRY(hs_node_best_point(world, node, &point));
    HS_TRY(hs_world_pick(world, point, &e->hits));
    return hs_world_explain(world, point, &e->hits, node, &fault->why);
}

// The changes of values that `--why` gives.
static hs_status plan_values(errand *e, const hs_fault *fault) {
    if (!fault->finding || e->only) // the caller has asked already
        return HS_OK;
    HS_TRY(hs_world_answer(e->mender.world, &fault->why, HS_AIM_ANYWHERE, &e->answer));
    return hs_fix_list_copy(&e->mender.plan, &e->answer.fixes);
}

// It needs no click to go by, so it also serves a scene whose controls are all hidden at the start.
static hs_status plan_waking_input(hs_mender *m, const hs_fault *fault) {
    const hs_input_state input = hs_world_input_state(m->world);
    const bool is_switched_off =
        input.fault == HS_INPUT_INACTIVE || input.fault == HS_INPUT_DISABLED || input.fault == HS_INPUT_MODULE_DISABLED;
    if (!fault->finding || fault->finding->first.check != HS_CHECK_NO_EVENT_SYSTEM || !is_switched_off)
        return HS_OK;
    const hs_wording cause = hs_word_input_fault(mender_scene(m), input);
    if (!cause.field)
        return HS_OK;
    return hs_fix_list_add(&m->plan, m->world, &(hs_change){.node = cause.blamed, .key = cause.field, .value = "true"});
}

// No click can be tried on a control whose page has yet to slide in. But its Raycast Target is wanted wherever it lies.
static hs_status plan_target(hs_mender *m, const hs_fault *fault) {
    if (!fault->finding || fault->finding->first.check != HS_CHECK_UNREACHABLE ||
        fault->why.reason != HS_REASON_VIEWPORT)
        return HS_OK;
    const hs_node target = fault->finding->first.target;
    const uint32_t slot = world_slot(m->world, target);
    if (!slot || hs_reject_anywhere(mender_scene(m), slot).reason != HS_REASON_NOT_RAYCAST_TARGET)
        return HS_OK;
    const hs_change change = {.node = target, .key = "graphic.raycast_target", .value = "true", .as_override = true};
    return hs_fix_list_add(&m->plan, m->world, &change);
}

static bool changes_setting(const hs_fix_list *plan) {
    HS_EACH (const hs_fix, fix, plan)
        if (hs_node_is_null(fix->node) && !fix->lines)
            return true;
    return false;
}

// A project's settings are never read from a patch, so such a plan has only the trial that `--why` gave it.
static hs_status take_setting(hs_mender *m, bool *is_mended) {
    HS_EACH (const hs_fix, fix, &m->plan)
        HS_TRY(hs_fix_list_append(&m->out->fixes, fix));
    *is_mended = true;
    return HS_OK;
}

static hs_status try_plans(errand *e, hs_fault *fault, bool *is_mended) {
    static hs_planner *const planners[] = {
        plan_waking_input,    NULL,         plan_target,   hs_plan_calls,  hs_plan_raycaster,
        hs_plan_event_system, hs_plan_turn, hs_plan_order, hs_plan_scaler, hs_plan_anchors};
    hs_mender *m = &e->mender;
    const hs_arena_mark mark = hs_arena_here(&m->arena);
    HS_TRY(explain(e, fault));
    for (size_t i = 0; i < HS_COUNT(planners) && !*is_mended && e->trials < MOST_TRIALS; i++) {
        hs_fix_list_cut(&m->plan, 0);
        hs_text_clear(&m->text);
        m->leeway = (hs_leeway){0};
        const hs_status planned = planners[i] ? planners[i](m, fault) : plan_values(e, fault);
        if (planned == HS_ERROR_MEMORY)
            return planned;
        if (planned == HS_OK && m->plan.count > 0) {
            e->trials++;
            HS_TRY(changes_setting(&m->plan) ? take_setting(m, is_mended) : hs_try_plan(m, fault, is_mended));
        }
        hs_arena_rewind(&m->arena, mark);
    }
    return HS_OK;
}

static hs_status note_left(const hs_mender *m, const hs_survey_finding *finding) {
    hs_text *words = &m->out->left_words;
    const size_t start = words->length;
    hs_text_printf(words, "%s: %s%s%s", m->def.file, finding->message, finding->fix[0] ? " " : "", finding->fix);
    for (size_t i = start; i < words->length; i++) // a name may hold anything
        if (words->chars[i] == '\n')
            words->chars[i] = ' ';
    hs_text_add(words, "\n");
    return hs_text_status(words);
}

// A failure that cannot be gone to again is left like any other.
static hs_status mend_failure(errand *e, const hs_survey_finding *finding) {
    hs_mender *m = &e->mender;
    bool is_mended = !hs_has_failure(&m->standing, finding);
    hs_status status =
        is_mended || e->trials == MOST_TRIALS ? HS_ERROR_LIMIT : hs_world_show_finding(m->world, finding, 0);
    hs_fault fault = {.finding = finding, .slot = world_slot(m->world, finding->first.node)};
    if (status == HS_OK && fault.slot)
        status = try_plans(e, &fault, &is_mended);
    if (status == HS_ERROR_MEMORY)
        return status;
    m->out->mended += is_mended;
    m->out->left += !is_mended;
    return is_mended ? HS_OK : note_left(m, finding);
}

// `check` does not fail a call that is Off, or one beside another that works.
static hs_status mend_asked_node(errand *e) {
    hs_mender *m = &e->mender;
    hs_node node;
    bool is_mended = false;
    HS_TRY(hs_world_enter(m->world, NULL, 0));
    const hs_status found = hs_world_find(m->world, e->only, &node);
    if (found == HS_OK)
        HS_TRY(try_plans(e, &(hs_fault){.slot = node.slot}, &is_mended));
    m->out->mended += is_mended;
    return found == HS_ERROR_MEMORY ? found : HS_OK;
}

static hs_status survey(hs_mender *m, hs_world *world, hs_survey *out) {
    const hs_status status = hs_world_survey(world, &m->def, out);
    if (status != HS_OK)
        m->like->error = *hs_world_error(world);
    return status;
}

static hs_status survey_standing(hs_mender *m) {
    hs_world *patched = NULL;
    hs_status status = hs_open_patched(m, m->def.file, &m->out->fixes, &patched);
    if (status == HS_OK)
        status = survey(m, patched, &m->standing);
    hs_world_destroy(patched);
    return status;
}

static bool is_wanted(const errand *e, const hs_survey_finding *finding) {
    const bool is_asked_about = !e->only || strcmp(finding->node, e->only) == 0;
    return finding->first.severity == HS_SEVERITY_FAILURE &&
           (is_asked_about || finding->first.check == HS_CHECK_NO_EVENT_SYSTEM);
}

static hs_status mend(errand *e) {
    hs_mender *m = &e->mender;
    HS_TRY(hs_open_patched(m, m->def.file, &m->plan, &m->world));
    HS_TRY(survey(m, m->world, &e->saved));
    m->def.gives_no_advice = true;
    size_t wanted = 0;
    HS_EACH (const hs_survey_finding, finding, &e->saved.findings)
        wanted += is_wanted(e, finding);
    if (wanted > 0 || e->only)
        HS_TRY(survey_standing(m));
    HS_EACH (const hs_survey_finding, finding, &e->saved.findings)
        if (is_wanted(e, finding))
            HS_TRY(mend_failure(e, finding));
    return e->only && wanted == 0 ? mend_asked_node(e) : HS_OK;
}

// A script may have moved the node, and findings name it by its saved path.
static hs_status name_as_reported(hs_world *world, const char **node, hs_arena *arena) {
    uint32_t slot;
    const hs_status found = hs_world_find_slot(world, *node, HS_NOWHERE, &slot);
    if (found != HS_OK)
        return found == HS_ERROR_MEMORY ? found : HS_OK;
    hs_text path = {.allocator = world->allocator};
    hs_add_reported_path(world, slot, &path);
    *node = path.failed ? NULL : hs_arena_string(arena, hs_text_chars(&path), path.length);
    hs_text_free(&path);
    return *node ? HS_OK : HS_ERROR_MEMORY;
}

hs_status hs_mend_file(hs_world *like, const hs_survey_def *def, const char *only, hs_mending *inout) {
    if (!def->file || !def->cache || !hs_is_unity_path(def->file))
        return WORLD_REFUSE(like, "only a Unity file can be mended, and its definition needs the file and a cache");
    const hs_allocator allocator = like->allocator;
    errand e = {.mender = {.like = like,
                           .def = *def,
                           .out = inout,
                           .plan.allocator = allocator,
                           .arena.allocator = allocator,
                           .text.allocator = allocator},
                .only = only};
    hs_fix_list_adopt(&inout->fixes, &allocator);
    hs_text_adopt(&inout->left_words, &allocator);
    hs_status status = only ? name_as_reported(like, &e.only, &e.mender.arena) : HS_OK;
    if (status == HS_OK)
        status = mend(&e);
    hs_answer_free(&e.answer);
    hs_hit_list_free(&e.hits);
    hs_survey_free(&e.saved);
    hs_survey_free(&e.mender.standing);
    hs_world_destroy(e.mender.world);
    hs_fix_list_free(&e.mender.plan);
    hs_arena_free(&e.mender.arena);
    hs_text_free(&e.mender.text);
    return world_finish(like, status);
}

void hs_mending_free(hs_mending *mending) {
    hs_fix_list_free(&mending->fixes);
    hs_text_free(&mending->left_words);
    *mending = (hs_mending){0};
}
