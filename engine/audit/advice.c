// A failure's advice comes from fix/, as that of `--why` does, in place of its rule's usual words.
#include "audit/survey.h"

#include "fix/answer.h"
#include "fix/list.h"
#include "fix/placing.h"
#include "scene/ledger.h"

// Each answer copies the world, and may go through all its states.
enum { MOST_ANSWERS = 16 };

static const char ASK_FIX[] = "To learn what to change, ask hitscope fix --why about it.";

static bool loses_clicks(const hs_surveyor *s, const hs_survey_finding *finding) {
    const hs_check check = finding->first.check;
    const bool is_about_clicks =
        check == HS_CHECK_BLOCKED || check == HS_CHECK_UNREACHABLE || check == HS_CHECK_NO_EVENT_SYSTEM;
    // The control that stands for all of them may be a hidden one, and what that lacks is beside the point.
    if (check == HS_CHECK_NO_EVENT_SYSTEM && !hs_node_is_active(s->world, finding->first.node))
        return false;
    return is_about_clicks && finding->first.severity == HS_SEVERITY_FAILURE &&
           hs_node_is_imported(s->world, finding->first.node);
}

// As `hitscope fix --why` asks: where the control does best, on the first screen that shows the fault.
static hs_status ask(hs_surveyor *s, const hs_survey_finding *finding, hs_hit_list *hits, hs_answer *out,
                     bool *is_answered) {
    hs_vec2 point;
    hs_explanation why;
    hs_world_spare_inactive(s->world, false);
    HS_TRY(hs_world_resize(s->world, finding->screens.items[0].width, finding->screens.items[0].height));
    HS_TRY(hs_node_best_point(s->world, finding->first.node, &point));
    HS_TRY(hs_world_pick(s->world, point, hits));
    HS_TRY(hs_world_explain(s->world, point, hits, finding->first.node, &why));
    *is_answered = why.reason != HS_REASON_VIEWPORT; // of a page that has yet to slide in, a click tells nothing
    if (!*is_answered)
        return HS_OK;
    HS_TRY(hs_find_answer(&s->vetter, s->world, &why, HS_AIM_ANYWHERE, out));
    if (!out->works)
        return HS_OK;
    // The team asks for more of a control than `--why` does, so it is asked about where it is lost.
    HS_TRY(hs_world_pick(s->world, finding->first.point, hits));
    HS_TRY(hs_world_explain(s->world, finding->first.point, hits, finding->first.node, &why));
    return hs_find_answer(&s->vetter, s->world, &why, HS_AIM_AT_POINT, out);
}

static hs_status take_answer(hs_surveyor *s, hs_survey_finding *finding, const hs_answer *answer) {
    if (answer->fix.length > 0)
        finding->fix = hs_survey_keep(s, answer->fix.chars);
    if (!finding->fix)
        return HS_ERROR_MEMORY;
    hs_fix_list_adopt(&finding->fixes, &s->world->allocator);
    return hs_fix_list_copy(&finding->fixes, &answer->fixes);
}

static const hs_survey_finding *first_of_cause(const hs_surveyor *s, const hs_survey_finding *finding) {
    const hs_survey_finding *first = s->out->findings.items;
    while (first->cause_key != finding->cause_key)
        first++;
    return first;
}

// One change cures all the findings of a cause, so its patch is tried once.
static hs_status advise_on_clicks(hs_surveyor *s, size_t first_finding, hs_hit_list *hits, hs_answer *answer) {
    for (size_t i = first_finding; i < s->out->findings.count; i++) {
        hs_survey_finding *finding = &s->out->findings.items[i];
        if (!loses_clicks(s, finding))
            continue;
        const hs_survey_finding *first = first_of_cause(s, finding);
        if (first != finding) {
            finding->fix = first->fix;
        } else if (s->answers == MOST_ANSWERS) {
            finding->fix = ASK_FIX;
        } else {
            s->answers++;
            bool is_answered;
            HS_TRY(ask(s, finding, hits, answer, &is_answered));
            if (is_answered)
                HS_TRY(take_answer(s, finding, answer));
        }
    }
    return HS_OK;
}

static bool holds_without_notch(const hs_survey_finding *finding) {
    HS_EACH (const hs_screen, screen, &finding->screens)
        if (screen->unsafe.left + screen->unsafe.bottom + screen->unsafe.right + screen->unsafe.top == 0)
            return true;
    return false;
}

static bool is_stray(const hs_survey_finding *finding) {
    const bool leaves_screen = finding->first.check == HS_CHECK_OFF_SCREEN ||
                               (finding->first.check == HS_CHECK_CUT_OFF && holds_without_notch(finding));
    return leaves_screen && finding->first.excuse == HS_EXCUSE_NONE;
}

typedef HS_ARRAY(hs_stray) stray_list;

static hs_status advise_on_strays(hs_surveyor *s, size_t first_finding, stray_list *strays) {
    hs_survey_finding *const first = s->out->findings.items + first_finding;
    hs_survey_finding *const end = s->out->findings.items + s->out->findings.count;
    for (const hs_survey_finding *finding = first; finding < end; finding++) {
        const hs_stray stray = {.slot = finding->first.node.slot,
                                .screen = finding->screens.items[0],
                                .is_control = finding->first.check == HS_CHECK_OFF_SCREEN};
        if (is_stray(finding))
            HS_TRY(HS_PUSH(&s->world->allocator, strays, stray));
    }
    if (strays->count == 0)
        return HS_OK;
    hs_world_spare_inactive(s->world, false);
    HS_TRY(hs_advise_strays(&s->placer, strays->items, strays->count));
    const hs_scene *scene = world_scene(s->world);
    uint32_t place = 0;
    for (hs_survey_finding *finding = first; finding < end && place < strays->count; finding++) {
        if (!is_stray(finding))
            continue;
        const hs_stray *stray = &strays->items[place++];
        if (!stray->advice)
            continue;
        finding->fix = stray->advice;
        const hs_source source = hs_field_source(&scene->graph, stray->cause, stray->field, 0);
        HS_TRY(hs_survey_blame(s, finding, scene_handle(scene, stray->cause), source));
    }
    return HS_OK;
}

static void prepare(hs_surveyor *s) {
    s->vetter.screens = s->placer.screens = s->out->screens;
    s->vetter.screen_count = s->placer.screen_count = s->out->screen_count;
    s->vetter.designed_for = s->placer.designed_for = s->def->designed_for;
    s->vetter.named_states = s->def->states;
    s->vetter.named_state_count = s->def->state_count;
    s->vetter.project = s->project;
    s->vetter.only_world = s->world;
    s->placer.world = s->world;
    s->placer.arena = &s->out->memory->arena;
}

hs_status hs_survey_advise(hs_surveyor *s, size_t first_finding) {
    if (first_finding == s->out->findings.count)
        return HS_OK;
    hs_hit_list hits = {0};
    hs_answer answer = {0};
    stray_list strays = {0};
    prepare(s);
    hs_status status = advise_on_clicks(s, first_finding, &hits, &answer);
    if (status == HS_OK)
        status = advise_on_strays(s, first_finding, &strays);
    HS_RELEASE(&s->world->allocator, &strays);
    hs_answer_free_words(&answer);
    hs_hit_list_free(&hits);
    return status;
}
