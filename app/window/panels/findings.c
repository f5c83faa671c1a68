#include "window/panels/findings.h"

#include "reports/wording.h"
#include "window/stage/stage.h"

struct findings_view {
    hs_survey survey;
    uint64_t version; // 1 + the session's when it was made
    size_t chosen;    // 1 + its place
    size_t size;      // which of its screens is shown
    bool shows_notes;
    scroller scroll;
    float height;
};

static hs_status survey_as_check_does(app *a, hs_world *world) {
    hs_load_options loading = hs_load_options_defaults();
    loading.project = a->session.given->loading.project;
    hs_survey_def def;
    hs_status status = hs_project_cache_create(NULL, &loading.cache);
    if (status == HS_OK)
        status = hs_survey_def_for_file(a->session.scene, &loading, &def, NULL);
    if (status == HS_OK)
        status = hs_world_survey(world, &def, &a->findings->survey);
    hs_project_cache_destroy(loading.cache);
    return status;
}

// It checks a second world, built from the same document, so that the one on the stage is left alone.
static void update_findings(app *a) {
    findings_view *view = a->findings;
    if (view->version == a->session.version + 1 || a->stage->drag.started)
        return;
    view->version = a->session.version + 1;
    view->chosen = 0;
    hs_survey_free(&view->survey);
    hs_world_def def = hs_world_def_defaults();
    def.document = hs_world_document(a->session.world);
    def.assets = media_assets(a->session.media);
    hs_world *copy;
    hs_status status = hs_world_create(&def, &copy, NULL);
    status = status == HS_OK ? survey_as_check_does(a, copy) : status;
    if (status != HS_OK)
        session_notify(&a->session, NOTICE_ERROR, "The check stopped early: %s", hs_status_name(status));
    hs_world_destroy(copy);
}

// Choosing one again goes on to the next size at which it holds.
static void choose_finding(app *a, size_t place) {
    findings_view *view = a->findings;
    const hs_survey_finding *f = &view->survey.findings.items[place];
    view->size = view->chosen == place + 1 ? (view->size + 1) % f->screens.count : 0;
    view->chosen = place + 1;
    a->stage->shows_orbit = false;
    set_screen(a, f->screens.items[view->size]);
    inspection *look = &a->session.look;
    inspect_nothing(look);
    if (view->size == 0 && f->first.check == HS_CHECK_BLOCKED)
        inspect_click(look, a->session.world, f->first.point);
    inspect_node(look, a->session.world, f->first.node);
}

static void draw_finding_row(app *a, rect *rest, size_t place) {
    ui *u = &a->ui;
    const hs_survey_finding *f = &a->findings->survey.findings.items[place];
    const bool chosen = a->findings->chosen == place + 1;
    text_set(&a->text, "%s%s%s", f->message, chosen ? " " : "", chosen ? f->fix : "");
    if (describe_excuse(f))
        hs_text_printf(&a->text, " Only a note, as %s.", describe_excuse(f));
    const float words = ui_paragraph(u, *rest, STYLE_SMALL, (hs_color){0}, a->text.chars);
    rect inside = cut_top(rest, words + ROW_HEIGHT + LINE_HEIGHT + 12);
    if (bottom_of(inside) < u->clip.y || inside.y > bottom_of(u->clip))
        return;
    const bool pressed = ui_row(u, inset(inside, -MARGIN + 2, 1), chosen);
    cut_top(&inside, GAP);
    rect row = cut_top(&inside, ROW_HEIGHT);
    cut_left(&row, ui_chip(u, (hs_vec2){row.x, center_of(row).y}, is_failure(f) ? COLOR_RED : COLOR_DIM,
                           hs_check_name(f->first.check))
                           .width +
                       GAP);
    ui_path(u, row, STYLE_BOLD, COLOR_TEXT, f->node);
    cut_top(&inside, ui_paragraph(u, inside, STYLE_SMALL, COLOR_TEXT, a->text.chars));
    text_set(&a->text, "At ");
    describe_screens(&a->text, f, a->findings->survey.screen_count);
    ui_label(u, cut_top(&inside, LINE_HEIGHT), STYLE_SMALL, COLOR_DIM, ALIGN_LEFT, a->text.chars);
    if (pressed)
        choose_finding(a, place);
}

void draw_findings_panel(app *a, rect area) {
    findings_view *view = a->findings;
    ui *u = &a->ui;
    update_findings(a);
    size_t failures = 0;
    EACH (const hs_survey_finding, f, &view->survey.findings)
        failures += is_failure(f);
    const size_t notes = view->survey.findings.count - failures;
    rect header = inset(cut_top(&area, HEADER_HEIGHT + 2), MARGIN + 1, 0);
    if (notes > 0 && ui_button_right(u, &header,
                                     &(button){.label = text_set(&a->text, "%zu note%s", notes, plural(notes)),
                                               .on = view->shows_notes,
                                               .small = true,
                                               .tip = "Show what is worth a look, but no failure"}))
        view->shows_notes = !view->shows_notes;
    ui_word(u, &header, STYLE_BOLD, failures ? COLOR_RED : COLOR_GREEN,
            failures ? text_set(&a->text, "%zu failure%s", failures, plural(failures)) : "No failures");
    ui_label(u, header, STYLE_SMALL, COLOR_DIM, ALIGN_LEFT,
             text_set(&a->text, "%zu clickable, %zu sizes", view->survey.checked, a->findings->survey.screen_count));
    const rect content = ui_begin_scroll(u, area, &view->scroll, view->height);
    rect rest = {content.x + MARGIN + 1, content.y, content.width - 2 * MARGIN - 1, 1e7F};
    for (size_t i = 0; i < (view->shows_notes ? view->survey.findings.count : failures); i++)
        draw_finding_row(a, &rest, i);
    ui_end_scroll(u, area, &view->scroll, view->height);
    view->height = rest.y + GAP - content.y;
}

findings_view *findings_view_create(void) {
    return allocate(1, sizeof(findings_view));
}

void findings_view_destroy(findings_view *view) {
    hs_survey_free(&view->survey);
    free(view);
}

void findings_view_reset(findings_view *view) {
    view->scroll = (scroller){.offset = 0};
}
