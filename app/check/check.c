// Checks the files on all cores, and prints each one's findings as soon as all before it are done.
#include "check/check.h"

#include "cli/commands.h"
#include "cli/terminal.h"
#include "support/workers.h"

#include <pthread.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 28 };

typedef struct checking {
    check_run run;
    media *media;
    lookup accepted;
    hs_project_cache *caches[MOST_WORKERS];
    pthread_mutex_t lock; // over the rest, and over printing
    bool *finished;
    size_t finished_count, printed_count;
    struct timespec started;
    bool shows_bar;
} checking;

static void keep_warning(void *user, const hs_error *warning) {
    checked_file *file = user;
    EACH (const hs_error, known, &file->warnings) // every screen lays the scene out afresh, and warns afresh
        if (strcmp(known->message, warning->message) == 0)
            return;
    LIST_ADD(&file->warnings, *warning);
}

static void check_file(checking *c, checked_file *file, size_t worker) {
    options given = *c->run.given;
    if (!c->caches[worker] && hs_project_cache_create(NULL, &c->caches[worker]) != HS_OK)
        die_out_of_memory();
    given.loading.cache = c->caches[worker];
    media *lender = media_create_beside(c->media);
    const hs_logger logger = given.verbose ? (hs_logger){keep_warning, file} : (hs_logger){0};
    hs_world *world;
    hs_error error;
    bool done = open_world(file->path, &given.loading, given.size, lender, logger, &world, &error);
    survey_plan plan = c->run.plan;
    plan.file = file->path;
    if (hs_is_unity_path(file->path))
        plan.played_in = project_orientation(given.loading.project ? given.loading.project : file->path);
    if (done && survey_world(world, &plan, &file->survey) != HS_OK) {
        error = *hs_world_error(world);
        done = false;
    }
    if (!done) {
        if (!error.file[0])
            snprintf(error.file, sizeof error.file, "%s", file->path);
        file->error = memcpy(allocate(1, sizeof error), &error, sizeof error);
    }
    if (given.baseline)
        accept_findings(given.baseline, &c->accepted, file);
    hs_world_destroy(world);
    media_destroy(lender);
}

static void add_to_totals(totals *sum, const checked_file *file) {
    sum->files += !file->error;
    sum->unreadable += file->error != NULL;
    sum->handlers += file->survey.handlers;
    EACH (const finding, f, &file->survey.findings) {
        ++*(f->accepted ? &sum->accepted : is_failure(f) ? &sum->failures : &sum->notes);
        sum->portrait_failures += is_failure(f) && holds_only_in(f, PORTRAIT);
    }
}

static void draw_bar(checking *c) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    const double seconds = (double)(now.tv_sec - c->started.tv_sec) + (double)(now.tv_nsec - c->started.tv_nsec) / 1e9;
    const char *terminal = getenv("TERM");
    c->shows_bar = seconds > 0.5 && c->finished_count < c->run.files.count && isatty(STDERR_FILENO) &&
                   !(terminal && strcmp(terminal, "dumb") == 0);
    if (!c->shows_bar)
        return;
    const int filled = (int)(c->finished_count * BAR_WIDTH / c->run.files.count);
    fflush(stdout);
    fprintf(stderr, "[%.*s%*s] %zu of %zu files", filled, "================================", BAR_WIDTH - filled, "",
            c->finished_count, c->run.files.count);
}

static void run_job(void *user, size_t job, size_t worker) {
    checking *c = user;
    if (!c->run.files.items[job].error)
        check_file(c, &c->run.files.items[job], worker);
    pthread_mutex_lock(&c->lock);
    if (c->shows_bar)
        fprintf(stderr, "\r%*s\r", BAR_WIDTH + 32, "");
    c->finished[job] = true;
    c->finished_count++;
    for (; c->printed_count < c->run.files.count && c->finished[c->printed_count]; c->printed_count++) {
        print_findings(&c->run, &c->run.files.items[c->printed_count]);
        add_to_totals(&c->run.totals, &c->run.files.items[c->printed_count]);
    }
    draw_bar(c);
    pthread_mutex_unlock(&c->lock);
}

static bool save_report(const char *path, hs_text *text) {
    hs_error error;
    if (text->failed)
        die_out_of_memory();
    const bool saved = hs_write_file(path, hs_text_chars(text), text->length, &error) == HS_OK || print_error(&error);
    hs_text_free(text);
    return saved;
}

static bool save_reports(const check_run *run) {
    const options *given = run->given;
    hs_text text = {0};
    bool saved = true;
    if (given->junit) {
        write_junit(run, &text);
        saved &= save_report(given->junit, &text);
    }
    if (given->html) {
        write_html(run, &text);
        saved &= save_report(given->html, &text);
    }
    if (given->write_baseline) {
        const size_t count = run->totals.failures + run->totals.accepted;
        write_baseline(run, given->write_baseline, &text);
        if (!save_report(given->write_baseline, &text))
            return false;
        if (!given->json)
            say(stdout, PLAIN, "%s now accepts %zu failure%s.\n", given->write_baseline, count, plural(count));
    }
    return saved;
}

static bool prepare(checking *c) {
    const options *given = c->run.given;
    const char *const outputs[] = {given->junit, given->html, given->write_baseline};
    for (size_t i = 0; i < COUNT(outputs); i++)
        if (outputs[i] && hs_is_unity_path(outputs[i]))
            return complain("%s: Unity files are only ever read; give the report another name", outputs[i]);
    if (given->baseline && !read_baseline(given->baseline, &c->accepted))
        return false;
    list_files(&given->operands, &c->run.files);
    // A job that checks nothing would pass for ever.
    return c->run.files.count > 0 || complain("there is no scene or prefab in %s", given->operands.items[0]);
}

static exit_status check_all(checking *c) {
    const options *given = c->run.given;
    c->finished = allocate(c->run.files.count, sizeof *c->finished);
    clock_gettime(CLOCK_MONOTONIC, &c->started);
    run_jobs(c->run.files.count, (size_t)given->jobs, run_job, c);
    print_totals(&c->run);
    if (!save_reports(&c->run) || c->run.totals.unreadable > 0)
        return EXIT_BAD;
    return c->run.totals.failures > 0 && !given->write_baseline ? EXIT_FOUND : EXIT_DONE;
}

exit_status run_check(const options *given, media *lender) {
    const survey_plan plan = {.audit = given->audit,
                              .screens = given->sizes,
                              .sweep = given->sweep,
                              .pictures_of_failures = given->html != NULL,
                              .pictures_of_notes = given->verbose};
    checking c = {.run = {.given = given, .plan = plan}, .media = lender};
    hs_screen only = given->size;
    if (given->has_size && given->sizes.count == 0)
        c.run.plan.screens = (screen_list){&only, 1, 1};
    pthread_mutex_init(&c.lock, NULL);
    const exit_status status = prepare(&c) ? check_all(&c) : EXIT_BAD;
    pthread_mutex_destroy(&c.lock);
    EACH (checked_file, file, &c.run.files) {
        survey_free(&file->survey);
        LIST_FREE(&file->warnings);
        free(file->error);
        free(file->path);
    }
    for (size_t i = 0; i < MOST_WORKERS; i++)
        hs_project_cache_destroy(c.caches[i]);
    LIST_FREE(&c.run.files);
    lookup_free(&c.accepted);
    free(c.finished);
    return status;
}
