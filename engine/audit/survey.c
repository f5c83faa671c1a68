// One scene on every screen. An audit sees one screen, so the excuses that need several are given here.
#include "audit/survey.h"

#include "scene/ledger.h"
#include "unity/project/project.h"

// No canvas that a game loads a prefab into has more room than this.
static const hs_screen ROOMY = {.width = 4096, .height = 4096};

// Each screen starts from the scene as written, since a partly anchored widget remembers a squeeze.
static hs_status show(hs_world *world, const hs_screen *screen) {
    HS_TRY(hs_world_resize(world, screen->width, screen->height));
    return hs_world_reset(world);
}

hs_status hs_world_show_finding(hs_world *world, const hs_survey_finding *finding, size_t screen) {
    if (screen >= finding->screens.count)
        return WORLD_REFUSE(world, "the finding has %zu screens, and none of index %zu", finding->screens.count,
                            screen);
    return show(world, &finding->screens.items[screen]);
}

static bool may_proceed(hs_surveyor *s) {
    const hs_progress *progress = &s->def->progress;
    if (s->planned_audits <= s->audits)
        s->planned_audits = s->audits + 1;
    if (progress->proceed && !s->out->was_stopped)
        s->out->was_stopped = !progress->proceed(progress->user, s->audits, s->planned_audits);
    s->audits++;
    return !s->out->was_stopped;
}

hs_status hs_survey_audit(hs_surveyor *s, const hs_screen *screen) {
    s->found.count = 0;
    if (!may_proceed(s))
        return HS_OK;
    HS_TRY(show(s->world, screen));
    const hs_audit_scope scope = {.project = s->project, .judges_file = true};
    HS_TRY(hs_audit(s->world, &s->def->audit, screen, scope, &s->found));
    HS_EACH (hs_finding, found, &s->found) {
        if (found->excuse == HS_EXCUSE_CONTEXT && hs_map_get(&s->beyond_context, hs_finding_key(found)) != HS_NONE) {
            found->excuse = HS_EXCUSE_NONE;
            found->severity = s->def->audit.severities[found->check];
        }
    }
    HS_EACH (hs_finding, found, &s->found) {
        if (s->def->is_not_shipped && found->severity == HS_SEVERITY_FAILURE) {
            found->excuse = HS_EXCUSE_NOT_SHIPPED;
            found->severity = HS_SEVERITY_NOTE;
        }
    }
    s->out->controls = s->out->checked = s->found.checked;
    return HS_OK;
}

static hs_status survey_screen(hs_surveyor *s, const hs_screen *screen) {
    HS_TRY(hs_survey_audit(s, screen));
    HS_EACH (const hs_finding, found, &s->found) {
        hs_survey_finding *merged;
        HS_TRY(hs_survey_merge(s, found, &merged));
        if (merged)
            HS_TRY(hs_survey_add_screen(s, merged, screen));
    }
    return HS_OK;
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
    HS_TRY(hs_survey_audit(s, &ROOMY));
    HS_EACH (const hs_finding, found, &s->found) {
        const bool needs_room = found->check == HS_CHECK_BLOCKED || found->check == HS_CHECK_OFF_SCREEN;
        if (found->excuse == HS_EXCUSE_CONTEXT && needs_room)
            HS_TRY(hs_map_put(&s->world->allocator, &s->beyond_context, hs_finding_key(found), 1));
    }
    return HS_OK;
}

// A landscape reference says nothing: it is the default, and what games that turn use too.
static hs_orientation designed_orientation(const hs_world *world, hs_node node) {
    const uint32_t root = layout_root_canvas(&world->run->layout, world_slot(world, node))->slot;
    const hs_scaler *scaler = root ? scene_enabled(world_scene(world), root, HS_SCALER) : NULL;
    return scaler && scaler->reference.y > scaler->reference.x ? HS_ORIENTATION_PORTRAIT : HS_ORIENTATION_ANY;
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
            way = designed_orientation(s->world, finding->first.node);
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

static size_t count_toolkit_documents(const hs_graph *graph) {
    static const char UI_DOCUMENT[] = "19102"; // its number among the scripts that are built into Unity
    size_t count = 0;
    HS_EACH_NODE (slot, graph, 0) {
        const hs_saved_parts parts = hs_saved_parts_of(graph, slot);
        for (uint32_t i = 0; i < parts.count; i++) {
            const hs_value *script = hs_saved_value_at(&parts.items[i], "m_Script.fileID");
            count += script && script->kind == HS_VALUE_SCALAR && strcmp(script->text, UI_DOCUMENT) == 0;
        }
    }
    return count;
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
    s->out->toolkit_documents = count_toolkit_documents(&world_scene(s->world)->graph);
    s->planned_audits = s->out->screen_count + (def->sweep ? HS_SWEEP_STEPS + 1 : 0);
    HS_TRY(look_beyond_context(s));
    for (size_t i = 0; i < s->out->screen_count; i++)
        HS_TRY(survey_screen(s, &s->out->screens[i]));
    if (def->sweep)
        HS_TRY(hs_survey_sweep(s));
    else if (def->screen_count == 0 || def->screens_are_inferred)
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
    hs_finding_list_free(&s.found);
    hs_map_free(&world->allocator, &s.place_by_key);
    hs_map_free(&world->allocator, &s.beyond_context);
    hs_text_free(&s.message);
    hs_text_free(&s.fix);
    return world_finish(world, status);
}
