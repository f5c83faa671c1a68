// One scene in each of its states, on every screen. An audit sees one screen of one state, so the one excuse that needs
// all of the screens, `orientation`, is given here.
#include "audit/survey.h"

#include "scene/ledger.h"
#include "unity_files/project.h"

// No canvas that a game loads a prefab into has more room than this.
static const hs_screen ROOMY = {.width = 4096, .height = 4096};

static bool may_proceed(hs_surveyor *s) {
    const hs_progress *progress = &s->def->progress;
    if (s->planned_audits <= s->audits)
        s->planned_audits = s->audits + 1;
    if (progress->proceed && !s->out->was_stopped)
        s->out->was_stopped = !progress->proceed(progress->user, s->audits, s->planned_audits);
    s->audits++;
    return !s->out->was_stopped;
}

static hs_status audit_as_shown(hs_surveyor *s, const hs_screen *screen, hs_audit_scope scope) {
    scope.project = s->project;
    scope.design = &s->design;
    scope.is_later_state = s->visit != s->visits.items;
    scope.listening = &s->listening;
    scope.survey = s;
    return hs_audit(s->world, &s->def->audit, screen, scope, &s->found);
}

static bool has_unconfirmed_failure(const hs_surveyor *s) {
    HS_EACH (const hs_finding, found, &s->found)
        if (found->severity == HS_SEVERITY_FAILURE && hs_map_get(&s->confirmed, hs_finding_key(found)) == HS_NONE)
            return true;
    return false;
}

static hs_status confirm_failures(hs_surveyor *s) {
    HS_EACH (const hs_finding, found, &s->found)
        if (found->severity == HS_SEVERITY_FAILURE)
            HS_TRY(hs_map_put(&s->world->allocator, &s->confirmed, hs_finding_key(found), 1));
    return HS_OK;
}

static hs_status audit(hs_surveyor *s, const hs_screen *screen, hs_audit_scope scope) {
    s->found.count = 0;
    if (!may_proceed(s))
        return HS_OK;
    bool is_exact;
    HS_TRY(hs_survey_show(s, screen, &is_exact));
    HS_TRY(audit_as_shown(s, screen, scope));
    if (!is_exact && has_unconfirmed_failure(s)) {
        HS_TRY(hs_survey_show_afresh(s, screen));
        HS_TRY(audit_as_shown(s, screen, scope));
    }
    return confirm_failures(s);
}

hs_status hs_survey_audit(hs_surveyor *s, const hs_screen *screen) {
    return audit(s, screen, (hs_audit_scope){.controls = &s->visit->controls});
}

// What the last audit found holds on each of these screens.
static hs_status take_found(hs_surveyor *s, const hs_screen *screens, size_t count) {
    HS_EACH (const hs_finding, found, &s->found) {
        hs_survey_finding *merged;
        HS_TRY(hs_survey_merge(s, found, &merged));
        for (size_t i = 0; merged && i < count; i++)
            HS_TRY(hs_survey_add_screen(s, merged, &screens[i]));
    }
    return HS_OK;
}

// For what no screen changes.
static hs_status judge_once(hs_surveyor *s) {
    const hs_audit_scope scope = {.controls = &s->visit->controls,
                                  .passes_over_screen = true,
                                  .judges_file = s->visit == s->visits.items,
                                  .judges_clicks = true};
    HS_TRY(audit(s, s->out->screens, scope));
    return take_found(s, s->out->screens, s->out->screen_count);
}

static bool has_implied_canvas(const hs_world *world) {
    for (hs_node root = hs_world_first_node(world); !hs_node_is_null(root); root = hs_node_next_sibling(world, root))
        if (hs_node_is_implied(world, root) && hs_node_has(world, root, HS_CANVAS))
            return true;
    return false;
}

// On a canvas that only stands in for the game's, a fault counts if no amount of room cures it.
static hs_status look_beyond_context(hs_surveyor *s) {
    if (!has_implied_canvas(s->world))
        return HS_OK;
    HS_TRY(audit(s, &ROOMY, (hs_audit_scope){.controls = &s->visit->controls, .passes_over_screen = true}));
    HS_EACH (const hs_finding, found, &s->found) {
        // What hangs out of a Unity prefab's root is off the screen only if the game lets that root fill it.
        const bool is_imported = graph_node_is_imported(&world_scene(s->world)->graph, found->node.slot);
        const bool needs_room =
            found->check == HS_CHECK_BLOCKED || (found->check == HS_CHECK_OFF_SCREEN && !is_imported);
        if (found->excuse == HS_EXCUSE_CONTEXT && needs_room)
            HS_TRY(hs_map_put(&s->world->allocator, &s->beyond_context, hs_finding_key(found), 1));
    }
    return HS_OK;
}

// A landscape reference says little: it is the default, and what games that turn use too. It is gone by only where the
// project has player settings that cannot be read.
static hs_orientation designed_orientation(const hs_surveyor *s, hs_node node) {
    const uint32_t root = layout_root_canvas(&s->world->run->layout, world_slot(s->world, node))->slot;
    const hs_scaler *scaler = root ? scene_enabled(world_scene(s->world), root, HS_SCALER) : NULL;
    if (scaler && scaler->reference.y > scaler->reference.x)
        return HS_ORIENTATION_PORTRAIT;
    return s->def->screens_are_inferred && s->def->screen_count == 0 ? HS_ORIENTATION_LANDSCAPE : HS_ORIENTATION_ANY;
}

static bool holds_in(const hs_survey_finding *finding, hs_orientation way) {
    HS_EACH (const hs_screen, screen, &finding->screens)
        if (way == HS_ORIENTATION_ANY || hs_screen_orientation(screen) == way)
            return true;
    return false;
}

// The presets are of both kinds, and most games are played only one way up.
static void excuse_other_orientation(const hs_surveyor *s) {
    HS_EACH (hs_survey_finding, finding, &s->out->findings) {
        hs_orientation way = s->def->played_in;
        if (way == HS_ORIENTATION_ANY)
            way = designed_orientation(s, finding->first.node);
        if (finding->first.severity == HS_SEVERITY_FAILURE && !holds_in(finding, way)) {
            finding->first.severity = HS_SEVERITY_NOTE;
            finding->first.excuse = HS_EXCUSE_ORIENTATION;
        }
    }
}

static hs_status keep_screens(const hs_surveyor *s) {
    hs_arena *arena = &s->out->memory->arena;
    const char *reason = s->def->screens_reason;
    const size_t count = hs_count_screens(s->def);
    hs_screen *screens = hs_arena_allocate(arena, count * sizeof *screens);
    s->out->screens_reason = reason ? hs_arena_string(arena, reason, strlen(reason)) : NULL;
    if (!screens || (reason && !s->out->screens_reason))
        return HS_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++)
        screens[i] = hs_screen_to_survey(s->def, i);
    s->out->screens = screens;
    s->out->screen_count = count;
    return HS_OK;
}

static hs_status take_omissions(const hs_surveyor *s) {
    struct hs_survey_memory *memory = s->out->memory;
    HS_TRY(hs_add_omissions_of(&memory->arena, &memory->omissions, s->world->document));
    s->out->omissions = list_of_omissions(&memory->omissions);
    HS_EACH (const hs_omission, omission, &memory->omissions)
        s->out->toolkit_documents += omission->kind == HS_OMITTED_TOOLKIT;
    return HS_OK;
}

static bool has_anchored_widgets(const hs_scene *scene) {
    HS_EACH_NODE (slot, &scene->graph, 0)
        if (scene_enabled(scene, slot, HS_ANCHORS))
            return true;
    return false;
}

static hs_status survey_state(hs_surveyor *s) {
    const size_t first_finding = s->out->findings.count;
    s->tried.count = 0;
    hs_world_spare_inactive(s->world, true); // the advice for the last state may have turned it off
    HS_TRY(hs_survey_enter(s));
    HS_TRY(judge_once(s));
    if (graph_is_import(&world_scene(s->world)->graph) || s->def->audit.severities[HS_CHECK_CUT_OFF])
        HS_TRY(hs_find_design(s->world, s->def->designed_for, &s->design));
    HS_TRY(look_beyond_context(s));
    for (size_t i = 0; i < s->out->screen_count; i++) {
        HS_TRY(hs_survey_audit(s, &s->out->screens[i]));
        HS_TRY(take_found(s, &s->out->screens[i], 1));
    }
    if (s->def->sweep)
        HS_TRY(hs_survey_sweep(s));
    return s->out->was_stopped || s->def->gives_no_advice ? HS_OK : hs_survey_advise(s, first_finding);
}

static hs_status survey(hs_surveyor *s) {
    const hs_survey_def *def = s->def;
    HS_TRY(hs_check_audit_def(s->world, &def->audit));
    s->out->memory = hs_allocate_zeroed(&s->world->allocator, sizeof *s->out->memory);
    if (!s->out->memory)
        return HS_ERROR_MEMORY;
    s->out->memory->arena.allocator = s->world->allocator;
    if (def->cache && def->file && hs_is_unity_path(def->file)) {
        HS_TRY(hs_project_enter(def->cache, def->file, def->project));
        s->project = def->cache;
    }
    HS_TRY(keep_screens(s));
    HS_TRY(take_omissions(s));
    s->remembers_sizes = has_anchored_widgets(world_scene(s->world));
    hs_world_spare_inactive(s->world, true);
    HS_TRY(hs_survey_plan_visits(s));
    s->planned_audits = s->visits.count * (1 + s->out->screen_count + (def->sweep ? HS_SWEEP_STEPS + 1 : 0));
    for (uint32_t i = 0; i < s->visits.count && !s->out->was_stopped; i++) {
        s->visit = &s->visits.items[i];
        HS_TRY(survey_state(s));
    }
    if (!def->sweep && (def->screen_count == 0 || def->screens_are_inferred))
        excuse_other_orientation(s);
    return hs_survey_sort(s);
}

hs_status hs_world_survey(hs_world *world, const hs_survey_def *def, hs_survey *out) {
    HS_TRY(hs_world_may_change(world));
    hs_survey_free(out);
    hs_surveyor s = {.world = world,
                     .def = def,
                     .out = out,
                     .message.allocator = world->allocator,
                     .fix.allocator = world->allocator};
    const hs_status status = survey(&s);
    hs_world_spare_inactive(world, false);
    HS_EACH (hs_visit, visit, &s.visits) {
        HS_RELEASE(&world->allocator, &visit->controls);
        HS_RELEASE(&world->allocator, &visit->troubled);
    }
    hs_checkpoint_free(&s.entered, &world->allocator);
    hs_parked_run_free(world, &s.parked);
    HS_RELEASE(&world->allocator, &s.visits);
    HS_RELEASE(&world->allocator, &s.tried);
    HS_RELEASE(&world->allocator, &s.listening);
    hs_map_free(&world->allocator, &s.leftovers);
    hs_map_free(&world->allocator, &s.visit_by_control);
    HS_RELEASE(&world->allocator, &s.design.shares);
    hs_vetter_free(&s.vetter);
    hs_finding_list_free(&s.found);
    hs_map_free(&world->allocator, &s.place_by_key);
    hs_map_free(&world->allocator, &s.beyond_context);
    hs_map_free(&world->allocator, &s.confirmed);
    hs_text_free(&s.message);
    hs_text_free(&s.fix);
    return world_finish(world, status);
}
