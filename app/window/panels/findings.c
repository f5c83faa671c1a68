#include "window/panels/findings.h"

#include "cli/terminal.h"
#include "reports/wording.h"
#include "window/session/copies.h"
#include "window/stage/stage.h"

typedef struct survey_job {
    scene_copy copy;
    hs_survey survey;
    hs_status status;
    hs_error error;
} survey_job;

struct findings_view {
    hs_survey survey;
    hs_text fault;    // why the survey is not whole
    task *surveyor;   // null unless one is under way
    uint64_t version; // 1 + the session's when the last was begun
    bool was_stopped; // by the user
    size_t chosen;    // 1 + its place
    size_t size;      // which of its screens is shown
    bool shows_notes;
    scroller scroll;
    float height;
};

static void run_survey(task *self, void *work) {
    survey_job *job = work;
    hs_world *world;
    job->status = create_copied_world(&job->copy, &world, &job->error);
    if (job->status != HS_OK)
        return;
    job->status = survey_as_check_does(world, job->copy.scene, &job->copy.settings, progress_of_task(self),
                                       &job->survey, &job->error);
    hs_world_destroy(world);
}

static void discard_survey(void *work) {
    survey_job *job = work;
    hs_survey_free(&job->survey);
    free_scene_copy(&job->copy);
    free(job);
}

static void begin_survey(app *a) {
    findings_view *view = a->findings;
    survey_job *job = allocate(1, sizeof *job);
    job->copy = copy_scene(&a->session);
    task_leave(&view->surveyor);
    hs_survey_free(&view->survey);
    hs_text_clear(&view->fault);
    view->version = a->session.version + 1;
    view->chosen = 0;
    view->was_stopped = false;
    view->surveyor = task_start(&a->tasks, (task_def){.run = run_survey, .discard = discard_survey, .work = job});
}

static bool take_survey(findings_view *view) {
    survey_job *job = task_result(view->surveyor);
    if (!job)
        return false;
    view->survey = job->survey;
    job->survey = (hs_survey){0};
    if (job->status != HS_OK)
        describe_error(&view->fault, &job->error);
    task_leave(&view->surveyor);
    return true;
}

static bool is_out_of_date(const app *a) {
    return a->findings->version != a->session.version + 1;
}

static bool wants_survey(const app *a) {
    const bool is_shown = a->tab == TAB_FINDINGS && !a->shows_browser && !a->hides_panels;
    return is_shown && is_out_of_date(a) && !a->stage->drag.started;
}

bool tend_findings(app *a) {
    if (is_out_of_date(a))
        task_leave(&a->findings->surveyor);
    if (wants_survey(a))
        begin_survey(a);
    return take_survey(a->findings);
}

bool findings_are_busy(const app *a) {
    return a->findings->surveyor || wants_survey(a);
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

static void draw_wait(app *a, rect area) {
    findings_view *view = a->findings;
    rect row = inset(cut_top(&area, HEADER_HEIGHT + 2), MARGIN + 1, 0);
    if (view->was_stopped) {
        if (ui_button_right(&a->ui, &row, &(button){.label = "Check again", .small = true}))
            begin_survey(a);
        ui_label(&a->ui, row, STYLE_SMALL, COLOR_DIM, ALIGN_LEFT, "The check was stopped");
    } else if (ui_work_row(&a->ui, row, "Checking", view->surveyor ? task_progress(view->surveyor) : 0)) {
        task_leave(&view->surveyor);
        view->was_stopped = true;
    }
}

void draw_findings_panel(app *a, rect area) {
    findings_view *view = a->findings;
    ui *u = &a->ui;
    if (view->surveyor || view->was_stopped || is_out_of_date(a)) {
        draw_wait(a, area);
        return;
    }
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
    if (view->fault.length > 0)
        cut_top(&rest, ui_paragraph(u, rest, STYLE_SMALL, COLOR_RED, view->fault.chars) + GAP);
    for (size_t i = 0; i < (view->shows_notes ? view->survey.findings.count : failures); i++)
        draw_finding_row(a, &rest, i);
    ui_end_scroll(u, area, &view->scroll, view->height);
    view->height = rest.y + GAP - content.y;
}

findings_view *findings_view_create(void) {
    return allocate(1, sizeof(findings_view));
}

void findings_view_destroy(findings_view *view) {
    task_leave(&view->surveyor);
    hs_survey_free(&view->survey);
    hs_text_free(&view->fault);
    free(view);
}

void findings_view_reset(findings_view *view) {
    view->scroll = (scroller){.offset = 0};
}
