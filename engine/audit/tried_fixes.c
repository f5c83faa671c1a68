// Advice for a click that is lost: the fixes that `--why` would find, in place of a rule's usual words.
#include "audit/survey.h"

#include "fix/clicks.h"

// Each one copies the world.
enum { MOST_TRIED = 16 };

static bool wants_fixes(const hs_surveyor *s, const hs_survey_finding *finding) {
    const hs_check check = finding->first.check;
    const bool loses_click =
        check == HS_CHECK_BLOCKED || check == HS_CHECK_UNREACHABLE || check == HS_CHECK_NO_EVENT_SYSTEM;
    return loses_click && finding->first.severity == HS_SEVERITY_FAILURE &&
           hs_node_is_imported(s->world, finding->first.node);
}

// A control that is only partly covered is asked about where it is.
static hs_status try_for(hs_surveyor *s, hs_survey_finding *finding, hs_hit_list *hits) {
    const hs_aim aim = finding->first.check == HS_CHECK_BLOCKED ? HS_AIM_AT_POINT : HS_AIM_ANYWHERE;
    hs_vec2 point = finding->first.point;
    hs_explanation why;
    HS_TRY(hs_world_resize(s->world, finding->screens.items[0].width, finding->screens.items[0].height));
    if (aim == HS_AIM_ANYWHERE)
        HS_TRY(hs_node_best_point(s->world, finding->first.node, &point));
    HS_TRY(hs_world_pick(s->world, point, hits));
    HS_TRY(hs_world_explain(s->world, point, hits, finding->first.node, &why));
    hs_text_clear(&s->fix);
    HS_TRY(hs_advise_apart(s->world, &why, aim, &finding->fixes, &s->fix));
    if (finding->fixes.count > 0)
        finding->fix = hs_survey_keep(s, hs_text_chars(&s->fix));
    return finding->fix ? HS_OK : HS_ERROR_MEMORY;
}

static bool is_first_of_its_cause(const hs_survey_finding *first, const hs_survey_finding *finding) {
    while (first->cause_key != finding->cause_key)
        first++;
    return first == finding;
}

hs_status hs_survey_try_fixes(hs_surveyor *s, size_t first_finding) {
    hs_hit_list hits = {0};
    hs_status status = HS_OK;
    for (size_t i = first_finding; i < s->out->findings.count && s->fixes_tried < MOST_TRIED && status == HS_OK; i++) {
        hs_survey_finding *finding = &s->out->findings.items[i];
        if (!wants_fixes(s, finding) || !is_first_of_its_cause(s->out->findings.items, finding))
            continue;
        s->fixes_tried++;
        status = try_for(s, finding, &hits);
    }
    hs_hit_list_free(&hits);
    return status;
}
