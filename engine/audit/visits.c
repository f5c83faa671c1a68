// Which states a survey visits, and which controls it judges in each.
#include "audit/survey.h"

hs_status hs_survey_plan_visits(hs_surveyor *s) {
    HS_TRY(hs_world_settle(s->world));
    const hs_scene *scene = world_scene(s->world);
    HS_TRY(HS_PUSH(&s->world->allocator, &s->visits, (hs_visit){.name = "Start"}));
    s->out->state_count = 1;
    HS_EACH_NODE (slot, &scene->graph, 0) {
        if (!hs_is_control(scene, slot))
            continue;
        s->out->controls++;
        s->out->checked += scene_state(scene, slot)->active;
        HS_TRY(HS_PUSH(&s->world->allocator, &s->visits.items[0].controls, slot));
    }
    return HS_OK;
}

void hs_survey_excuse_guesses(hs_surveyor *s) {
    (void)s;
}
