// Opening, watching and saving the scene's files.
#include "window/session/session.h"

#include "cli/terminal.h"

#include <limits.h>
#include <string.h>
#include <sys/stat.h>

enum { MOST_WATCHED = 256 };

// 0 while the file is missing, as it is for a moment when some editors save.
static uint64_t stamp_of(const char *path) {
    struct stat facts;
    if (stat(path, &facts) != 0)
        return 0;
    const int64_t parts[] = {facts.st_mtim.tv_sec, facts.st_mtim.tv_nsec, facts.st_size, (int64_t)facts.st_ino};
    return hash_bytes(0, parts, sizeof parts) | 1;
}

static void watch(session *s, const char *path) {
    EACH (const watched_file, file, &s->watched)
        if (strcmp(file->path, path) == 0)
            return;
    const uint64_t stamp = stamp_of(path);
    if (stamp && s->watched.count < MOST_WATCHED)
        LIST_ADD(&s->watched, (watched_file){copy_string(path), stamp, stamp});
}

void session_watch_files(session *s) {
    EACH (watched_file, file, &s->watched)
        free(file->path);
    s->watched.count = 0;
    if (is_built_in(s->scene))
        return;
    watch(s, s->scene);
    const char *last = NULL;
    for (hs_node node = hs_world_first_node(s->world);
         !hs_node_is_null(node) && (hs_is_unity_path(s->scene) || s->flags_apply);
         node = hs_node_next(s->world, node)) {
        const char *file = hs_node_source(s->world, node).file;
        if (file && file != last)
            watch(s, file);
        last = file;
    }
}

bool session_files_changed(session *s) {
    bool changed = false, steady = true;
    EACH (watched_file, file, &s->watched) {
        const uint64_t stamp = stamp_of(file->path);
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
    const uint64_t notices = s->notice_count;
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
    session_watch_files(s);
    if (is_reload && notices == s->notice_count)
        session_notify(s, NOTICE_INFO, "Reloaded %s", base_name(s->scene));
    session_stop_recording(s, is_reload ? "the scene was reloaded" : "another scene was opened");
    return true;
}

bool session_can_save_in_place(const session *s) {
    return !is_built_in(s->scene) && !hs_is_unity_path(s->scene);
}

bool session_save(session *s, const char *path) {
    hs_text text = {0};
    hs_error error;
    const bool saved = hs_document_save(hs_world_document(s->world), path, &text, &error) == HS_OK;
    if (!saved) {
        describe_error(&text, &error);
        session_notify(s, NOTICE_ERROR, "%s", hs_text_chars(&text));
    } else {
        session_notify(s, NOTICE_INFO, "Saved %s%s%s", path,
                       text.length ? "; the old file had comments, so it is kept as " : "",
                       base_name(hs_text_chars(&text)));
        replace_string(&s->scene, path);
        hs_text_clear(&s->load_error);
        s->history.saved = s->history.done;
        s->flags_apply = false;
        session_watch_files(s);
    }
    hs_text_free(&text);
    return saved;
}

bool session_add_file(session *s, const char *path, hs_node parent) {
    hs_text action = {0}, parent_path = {0};
    char whole[PATH_MAX]; // so that a recording finds it from wherever it is kept
    text_add(&action, "add: {file: ");
    hs_text_quote(&action, realpath(path, whole) ? whole : path);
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
    hs_text_free(&parent_path);
    return added;
}
