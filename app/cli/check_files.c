// Finding the files to check.
#include "cli/check.h"

#include "loading/scene_files.h"
#include "platform/terminal.h"

#include <string.h>

typedef struct lister {
    file_list *files;
    hs_map seen; // by identity
} lister;

static void add_file(lister *l, const char *path, uint64_t identity, bool is_named) {
    const size_t place = identity ? lookup_get(&l->seen, identity) : NOT_FOUND;
    if (place != NOT_FOUND) {
        l->files->items[place].is_named |= is_named;
        return;
    }
    lookup_put(&l->seen, identity, l->files->count);
    LIST_ADD(l->files, (checked_file){.path = copy_string(path), .is_named = is_named});
}

static hs_status add_if_wanted(void *user, const char *path, uint64_t identity) {
    (void)identity; // asking for that of every file would take longer than the walk
    if (is_scene_or_prefab(path))
        add_file(user, path, hs_path_identity(path), false);
    return HS_OK;
}

static void add_unreadable(void *user, const hs_error *error) {
    const lister *l = user;
    LIST_ADD(l->files, (checked_file){.path = copy_string(error->file),
                                      .error = memcpy(allocate(1, sizeof *error), error, sizeof *error)});
}

void list_files(const string_list *paths, file_list *files) {
    lister l = {.files = files};
    const hs_folder_visitor visitor = {
        .file = add_if_wanted, .unreadable = add_unreadable, .needs_no_identity = true, .user = &l};
    for (size_t i = 0; i < paths->count; i++) {
        if (!hs_path_is_folder(paths->items[i]))
            add_file(&l, paths->items[i], hs_path_identity(paths->items[i]), true);
        else if (hs_walk_folder(paths->items[i], &visitor) != HS_OK)
            die_out_of_memory();
    }
    lookup_free(&l.seen);
}

typedef struct sieve {
    const hs_load_options *project;
    check_run *run;
    hs_map judged;             // the identities of the files that ship and are not ignored
    HS_ARRAY(passing) reasons; // for each file; PASSING_COUNT keeps it
    hs_error error;
} sieve;

static bool sift_unwanted(sieve *s, checked_file *file, passing *why) {
    hs_team_settings team;
    hs_file_usage usage = {.ships = true};
    if (hs_team_settings_for(file->path, s->project, &team, &s->error) != HS_OK)
        return false;
    if (!file->is_named && !team.is_ignored && hs_file_usage_of(file->path, s->project, &usage, &s->error) != HS_OK)
        return false;
    file->not_shipped = !usage.ships;
    s->run->has_leftover_build_list |= usage.build_list == HS_BUILD_LIST_LEFTOVER;
    if (team.is_ignored && !file->is_named)
        *why = PASSED_IGNORED;
    else if (file->not_shipped)
        *why = PASSED_NOT_SHIPPED;
    else
        lookup_put(&s->judged, hs_path_identity(file->path), 0);
    return true;
}

static bool sift_held(sieve *s, const checked_file *file, passing *why) {
    hs_file_usage usage;
    if (file->is_named || *why != PASSING_COUNT)
        return true;
    if (hs_file_usage_of(file->path, s->project, &usage, &s->error) != HS_OK)
        return false;
    for (size_t i = 0; i < usage.holder_count; i++)
        if (lookup_get(&s->judged, hs_path_identity(usage.holders[i])) != NOT_FOUND)
            *why = PASSED_HELD;
    return true;
}

// Notes are for the curious, so with them what does not ship is looked at too.
static void take_out_sifted(const sieve *s) {
    file_list *files = &s->run->files;
    uint32_t kept = 0;
    for (size_t i = 0; i < files->count; i++) {
        const passing why = s->reasons.items[i];
        if (why != PASSING_COUNT)
            LIST_ADD(&s->run->passed_over[why], copy_string(files->items[i].path));
        if (why == PASSING_COUNT || (why == PASSED_NOT_SHIPPED && s->run->shows_notes))
            files->items[kept++] = files->items[i];
        else
            free(files->items[i].path);
    }
    files->count = kept;
}

bool pass_over_files(const hs_load_options *project, check_run *run) {
    sieve s = {.project = project, .run = run};
    bool good = true;
    for (size_t i = 0; good && i < run->files.count; i++) {
        LIST_ADD(&s.reasons, PASSING_COUNT);
        good = run->files.items[i].error || sift_unwanted(&s, &run->files.items[i], &s.reasons.items[i]);
    }
    for (size_t i = 0; good && i < run->files.count; i++)
        good = run->files.items[i].error || sift_held(&s, &run->files.items[i], &s.reasons.items[i]);
    if (good)
        take_out_sifted(&s);
    lookup_free(&s.judged);
    LIST_FREE(&s.reasons);
    return good || print_error(&s.error);
}

void free_check_run(check_run *run) {
    HS_EACH (checked_file, file, &run->files) {
        hs_survey_free(&file->survey);
        HS_EACH (char *, picture, &file->pictures)
            free(*picture);
        LIST_FREE(&file->pictures);
        LIST_FREE(&file->warnings);
        free(file->error);
        free(file->path);
    }
    for (passing why = 0; why < PASSING_COUNT; why++) {
        HS_EACH (char *, path, &run->passed_over[why])
            free(*path);
        LIST_FREE(&run->passed_over[why]);
    }
    LIST_FREE(&run->files);
    free_omissions(&run->omissions);
    hs_text_free(&run->map);
}
