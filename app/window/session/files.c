// Opening and watching the scene's files.
#include "window/session/session.h"

#include "cli/terminal.h"
#include "platform/places.h"

#include <string.h>

enum { MOST_WATCHED = 256 };

static void watch(session *s, const char *path, uint64_t stamp) {
    EACH (const watched_file, file, &s->watched)
        if (strcmp(file->path, path) == 0)
            return;
    if (stamp && s->watched.count < MOST_WATCHED)
        LIST_ADD(&s->watched, (watched_file){copy_string(path), stamp, stamp});
}

void session_watch_files(session *s) {
    EACH (watched_file, file, &s->watched)
        free(file->path);
    s->watched.count = 0;
    if (is_built_in(s->scene))
        return;
    watch(s, s->scene, s->stamp);
    const char *last = NULL;
    for (hs_node node = hs_world_first_node(s->world);
         !hs_node_is_null(node) && (hs_is_unity_path(s->scene) || s->flags_apply);
         node = hs_node_next(s->world, node)) {
        const char *file = hs_node_source(s->world, node).file;
        if (file && file != last)
            watch(s, file, file_stamp(file));
        last = file;
    }
}

bool session_files_changed(session *s) {
    bool changed = false, steady = true;
    EACH (watched_file, file, &s->watched) {
        const uint64_t stamp = file_stamp(file->path);
        changed |= stamp && stamp != file->stamp;
        steady &= stamp == file->seen_stamp;
        file->seen_stamp = stamp;
    }
    if (!changed || !steady)
        return false;
    EACH (watched_file, file, &s->watched)
        file->stamp = file->seen_stamp;
    return true;
}

// The selection and the pick outlive a reload, by path.
static void take_world(session *s, hs_world *world, bool is_reload) {
    hs_text path = {0};
    hs_node_path(s->world, s->look.selected, &path);
    const inspection before = {.by_hand = s->look.by_hand, .point = s->look.point, .pinned = s->look.pinned};
    const bool paused = is_reload ? hs_world_paused(s->world) : hs_world_settings(world).open_paused;
    inspect_nothing(&s->look);
    log_free(&s->log);
    edit_forget_history(s);
    hs_text_clear(&s->queued);
    hs_world_destroy(s->world);
    s->world = world;
    s->version++;
    s->loads++;
    s->openings += !is_reload;
    hs_world_set_paused(world, paused);
    if (is_reload) {
        s->look = before;
        if (path.length > 0)
            hs_world_find(world, path.chars, &s->look.selected);
        inspect_again(&s->look, world);
    }
    hs_text_free(&path);
}

bool session_load(session *s, const char *scene) {
    const bool is_reload = strcmp(scene, s->scene) == 0;
    load_settings given = s->given->loading;
    if (!is_reload || !s->flags_apply)
        given.added.count = given.activated.count = 0;
    // The old world may yet be kept, so the new one borrows its images from a store of its own.
    media *const lender = media_create_beside(s->media);
    const hs_screen screen = {.width = (int)hs_world_screen(s->world).x, .height = (int)hs_world_screen(s->world).y};
    const uint64_t notices = s->notice_count, stamp = file_stamp(scene);
    hs_world *world;
    hs_error error;
    hs_text_clear(&s->load_error);
    if (!open_world(scene, &given, screen, lender, session_logger(s), &world, &error)) {
        print_error(&error);
        describe_error(&s->load_error, &error);
        media_destroy(lender);
        return false;
    }
    take_world(s, world, is_reload);
    media_destroy(s->media);
    s->media = lender;
    s->flags_apply &= is_reload;
    replace_string(&s->scene, scene);
    s->stamp = stamp;
    session_watch_files(s);
    if (is_reload && notices == s->notice_count)
        session_notify(s, NOTICE_INFO, "Reloaded %s", base_name(s->scene));
    session_stop_recording(s, is_reload ? "the scene was reloaded" : "another scene was opened");
    return true;
}

bool session_add_file(session *s, const char *path, hs_node parent) {
    hs_text action = {0}, whole = {0}, parent_path = {0};
    text_add(&action, "add: {file: ");
    hs_text_quote(&action, whole_path(path, &whole)); // so that a recording finds it from wherever it is kept
    if (hs_node_path(s->world, parent, &parent_path)[0]) {
        text_add(&action, ", parent: ");
        hs_text_quote(&action, parent_path.chars);
    }
    text_add(&action, "}");
    const bool added = session_do(s, hs_text_chars(&action));
    if (added) {
        s->history.saved = SIZE_MAX;
        s->version++;
        inspect_again(&s->look, s->world);
    }
    hs_text_free(&action);
    hs_text_free(&whole);
    hs_text_free(&parent_path);
    return added;
}
