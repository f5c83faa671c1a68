// Opening a scene. It is read on a worker, into a world and a store of images of its own, while the old scene stays on
// the stage; so a load that fails, or is left, changes nothing.
#include "window/session/session.h"

#include "cli/terminal.h"
#include "platform/places.h"

#include <string.h>

enum { MOST_WARNINGS_SHOWN = 3, UNNOTICED_MILLISECONDS = 100 };

// A world keeps its logger for life, but the session may only hear from it on the window's thread.
struct warning_tray {
    session *session; // null while the world is on a worker
    LIST(hs_error) kept;
};

typedef struct opening {
    char *scene;
    load_settings settings;
    hs_screen screen;
    media *media;
    warning_tray *tray;
    uint64_t stamp;
    hs_world *world; // null if it could not be opened
    hs_error error;
} opening;

static void show_warnings(session *s, const hs_error *warnings, size_t count) {
    hs_text text = {0};
    for (size_t i = 0; i < count; i++) {
        const hs_error *warning = &warnings[i];
        print_error(warning);
        if (i >= MOST_WARNINGS_SHOWN)
            continue;
        hs_text_printf(&text, "%s%s", i > 0 ? "\n" : "", base_name(warning->file));
        if (warning->line > 0)
            hs_text_printf(&text, ":%d", warning->line);
        hs_text_printf(&text, "%s%s", warning->file[0] ? ": " : "", warning->message);
    }
    if (count > MOST_WARNINGS_SHOWN)
        hs_text_printf(&text, "\nThe terminal has %zu more.", count - MOST_WARNINGS_SHOWN);
    if (count > 0)
        session_notify(s, NOTICE_WARNING, "%s", hs_text_chars(&text));
    hs_text_free(&text);
}

static void take_warning(void *user, const hs_error *warning) {
    warning_tray *tray = user;
    if (tray->session)
        show_warnings(tray->session, warning, 1);
    else
        LIST_ADD(&tray->kept, *warning);
}

static opening *prepare_opening(const session *s, const char *scene, hs_screen screen) {
    opening *job = allocate(1, sizeof *job);
    *job = (opening){.scene = copy_string(scene),
                     .settings = s->given->loading,
                     .screen = screen,
                     .media = media_create_beside(s->media),
                     .tray = allocate(1, sizeof(warning_tray)),
                     .stamp = file_stamp(scene)};
    if (!s->flags_apply || strcmp(scene, s->scene) != 0)
        job->settings.added.count = job->settings.steps.count = 0;
    return job;
}

static void read_scene(opening *job) {
    open_world(job->scene, &job->settings, job->screen, job->media, (hs_logger){take_warning, job->tray}, &job->world,
               &job->error);
}

static void run_opening(task *self, void *work) {
    (void)self;
    read_scene(work);
}

static void discard_opening(void *work) {
    opening *job = work;
    hs_world_destroy(job->world);
    media_destroy(job->media);
    if (job->tray)
        LIST_FREE(&job->tray->kept);
    free(job->tray);
    free(job->scene);
    free(job);
}

// The job takes the old world in exchange, to be discarded with it.
static void swap_worlds(session *s, opening *job) {
    const opening old = {.world = s->world, .media = s->media, .tray = s->tray};
    s->world = job->world;
    s->media = job->media;
    s->tray = job->tray;
    s->tray->session = s;
    s->stamp = job->stamp;
    job->world = old.world;
    job->media = old.media;
    job->tray = old.tray;
    replace_string(&s->scene, job->scene);
    session_watch_files(s);
    show_warnings(s, s->tray->kept.items, s->tray->kept.count);
    LIST_FREE(&s->tray->kept);
}

static void print_failure(const opening *job) {
    EACH (const hs_error, warning, &job->tray->kept)
        print_error(warning);
    print_error(&job->error);
}

bool session_load_first(session *s, hs_screen screen) {
    opening *job = prepare_opening(s, s->scene, screen);
    read_scene(job);
    const bool opened = job->world != NULL;
    if (opened)
        swap_worlds(s, job);
    else
        print_failure(job);
    discard_opening(job);
    return opened;
}

void session_begin_load(session *s, const char *scene) {
    const hs_vec2 size = hs_world_screen(s->world);
    opening *job = prepare_opening(s, scene, (hs_screen){.width = (int)size.x, .height = (int)size.y});
    task_leave(&s->loader);
    hs_text_clear(&s->load_error);
    replace_string(&s->loading, job->scene);
    s->loader = task_start(s->tasks, (task_def){.run = run_opening, .discard = discard_opening, .work = job});
    task_wait(s->loader, UNNOTICED_MILLISECONDS);
    session_tend_load(s);
}

// The selection and the pick outlive a reload, by path.
static void take_world(session *s, opening *job) {
    const bool is_reload = strcmp(job->scene, s->scene) == 0;
    hs_text path = {0}, companion = {0};
    hs_node_path(s->world, s->look.selected, &path);
    hs_node_path(s->world, s->look.companion, &companion);
    const inspection before = {.by_hand = s->look.by_hand, .point = s->look.point, .pinned = s->look.pinned};
    hs_world_set_paused(job->world, is_reload ? hs_world_paused(s->world) : hs_world_settings(job->world).open_paused);
    inspect_nothing(&s->look);
    log_free(&s->log);
    edit_forget_history(s);
    hs_text_clear(&s->queued);
    s->version++;
    s->loads++;
    s->openings += !is_reload;
    s->flags_apply &= is_reload;
    if (is_reload)
        session_notify(s, NOTICE_INFO, "Reloaded %s", base_name(s->scene));
    char *old_scene = copy_string(s->scene);
    session_stop_recording(s, is_reload ? "the scene was reloaded" : "another scene was opened");
    swap_worlds(s, job);
    travel_notice_load(s, old_scene);
    free(old_scene);
    if (is_reload) {
        s->look = before;
        if (path.length > 0)
            hs_world_find(s->world, path.chars, &s->look.selected);
        if (companion.length > 0)
            hs_world_find(s->world, companion.chars, &s->look.companion);
        inspect_again(&s->look, s->world);
    }
    hs_text_free(&companion);
    hs_text_free(&path);
}

bool session_tend_load(session *s) {
    opening *job = task_result(s->loader);
    if (!job)
        return false;
    if (job->world) {
        take_world(s, job);
    } else {
        print_failure(job);
        describe_error(&s->load_error, &job->error);
    }
    task_leave(&s->loader);
    return true;
}
