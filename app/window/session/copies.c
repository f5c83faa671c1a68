#include "window/session/copies.h"

#include "support/strings.h"

void add_copied_step(scene_copy *copy, hs_step_kind kind, const char *node) {
    char *kept = copy_string(node);
    LIST_ADD(&copy->step_nodes, kept);
    LIST_ADD(&copy->steps, (hs_step){.kind = kind, .node = kept});
    copy->def.steps = copy->steps.items;
    copy->def.step_count = copy->steps.count;
}

scene_copy copy_scene(const session *s) {
    scene_copy copy = {.document = hs_document_retain(hs_world_document(s->world)),
                       .scene = copy_string(s->scene),
                       .settings = s->given->loading,
                       .def = hs_world_def_of(s->world),
                       .media = media_create_beside(s->media)};
    const hs_world_def own = copy.def;
    for (size_t i = 0; i < own.step_count; i++)
        add_copied_step(&copy, own.steps[i].kind, own.steps[i].node);
    copy.def.assets = media_assets(copy.media);
    if (hs_project_cache_create(NULL, &copy.settings.cache) != HS_OK)
        die_out_of_memory();
    return copy;
}

void free_scene_copy(scene_copy *copy) {
    for (size_t i = 0; i < copy->step_nodes.count; i++)
        free(copy->step_nodes.items[i]);
    LIST_FREE(&copy->step_nodes);
    LIST_FREE(&copy->steps);
    hs_document_release(copy->document);
    hs_project_cache_destroy(copy->settings.cache);
    media_destroy(copy->media);
    free(copy->scene);
}

hs_status survey_as_check_does(hs_world *world, const char *scene, const load_settings *settings, hs_progress progress,
                               hs_survey *out, hs_error *error) {
    hs_load_options loading = hs_load_options_defaults();
    loading.project = settings->project;
    loading.cache = settings->cache;
    hs_survey_def def;
    hs_status status = hs_survey_def_for_file(scene, &loading, &def, error);
    if (status != HS_OK)
        return status;
    def.progress = progress;
    status = hs_world_survey(world, &def, out);
    if (status != HS_OK)
        *error = *hs_world_error(world);
    return status;
}

static bool report_to_task(void *user, size_t done, size_t total) {
    return task_report(user, done, total);
}

hs_progress progress_of_task(task *self) {
    return (hs_progress){.proceed = report_to_task, .user = self};
}
