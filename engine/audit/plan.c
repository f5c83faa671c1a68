// What a survey is to do, from its defaults and from the file's project.
#include "audit/survey.h"

#include "unity/project/settings.h"

hs_survey_def hs_survey_def_defaults(void) {
    hs_survey_def def = {.audit = hs_audit_def_defaults()};
    for (hs_check check = 0; check < HS_CHECK_COUNT; check++)
        def.audit.severities[check] = hs_check_default_severity(check);
    return def;
}

static hs_status follow_project(hs_survey_def *def) {
    const hs_project_settings *settings;
    HS_TRY(hs_project_enter(def->cache, def->file, def->project));
    HS_TRY(hs_settings_of(def->cache, &settings));
    def->played_in = settings->player.orientation;
    return HS_OK;
}

hs_status hs_survey_def_for_file(const char *path, const hs_load_options *options, hs_survey_def *out,
                                 hs_error *error) {
    *out = hs_survey_def_defaults();
    if (!options->cache)
        return HS_FAIL(error, HS_ERROR_INVALID, HS_NOWHERE, "a survey's definition needs a project cache to live in");
    out->file = path;
    out->cache = options->cache;
    out->project = options->project;
    return hs_error_finish(error, hs_is_unity_path(path) ? follow_project(out) : HS_OK);
}

size_t hs_count_screens(const hs_survey_def *def) {
    size_t count = def->screen_count;
    while (def->screen_count == 0 && hs_screen_preset(count))
        count++;
    return count;
}

// A bare size that is a preset's gets that preset's notch and density.
hs_screen hs_screen_to_survey(const hs_survey_def *def, size_t index) {
    const hs_screen screen = def->screen_count ? def->screens[index] : *hs_screen_preset(index);
    for (size_t i = 0; hs_screen_preset(i); i++)
        if (hs_screen_preset(i)->width == screen.width && hs_screen_preset(i)->height == screen.height)
            return *hs_screen_preset(i);
    return screen;
}
