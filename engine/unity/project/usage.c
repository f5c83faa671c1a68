// Which files ship. Scenes, prefabs and assets name each other by GUID, which makes a graph: what can be reached from
// the build's scenes ships. So do the Resources, and assets and scripts that nothing names. A scene or a prefab needs a
// positive sign. One for a scene is its name in a script that ships: a vendor's demo scenes name each
// other through a script that only they have. A name does not outweigh a tick that was taken off in the build list.
//
// Many a repository still has the build list of the template that it began as. So a list whose scenes hold no control
// is a leftover, and then every scene ships.
#include "unity/project/usage.h"

#include "core/error.h"
#include "core/file.h"
#include "unity/code/evidence.h"
#include "unity/project/controls.h"
#include "unity_files/listing.h"

#include <hitscope/team.h>

#include <string.h>

typedef enum link_kind {
    LINK_REFERENCE,
    LINK_INSTANCE,
    LINK_ADDRESSABLE, // an entry of an Addressables group, or an AssetReference
} link_kind;

typedef struct file_link {
    uint32_t to; // among the project's assets
    link_kind kind;
} file_link;

typedef struct used_file {
    uint32_t first_link, link_count;
    uint32_t last_holder; // 1 + the file that was last found to hold it, so that each is linked once
    uint32_t last_user;   // the same for a reference
    bool is_named;        // by some other file
    bool has_instance, has_selectable;
    bool ships;
} used_file;

// A script has a string that is the name of a scene outside the build.
typedef struct naming {
    uint32_t script, scene;
} naming;

typedef struct usage {
    bool is_known;
    hs_build_list build_list;
    HS_ARRAY(used_file) files; // as the project's assets were when they were read
    HS_ARRAY(file_link) links;
    HS_ARRAY(naming) namings;
    hs_slots due; // files that ship, and whose links are yet to be followed
} usage;

static void release_usage(void *block, const hs_allocator *allocator) {
    usage *u = block;
    HS_RELEASE(allocator, &u->files);
    HS_RELEASE(allocator, &u->links);
    HS_RELEASE(allocator, &u->namings);
    HS_RELEASE(allocator, &u->due);
}

static const hs_project_store STORE = {.size = sizeof(usage), .release = release_usage};

static bool is_scene(const char *path) {
    return hs_ends_with(path, ".unity");
}

static bool line_holds(const char *text, const char *at, const char *key) {
    const char *start = at;
    enum { LONGEST_LEAD = 80 };
    while (start > text && start[-1] != '\n' && at - start < LONGEST_LEAD)
        start--;
    return strncmp(start + strspn(start, " "), key, strlen(key)) == 0;
}

static hs_status add_link(hs_project_cache *project, usage *u, uint32_t from, file_link link) {
    used_file *to = &u->files.items[link.to];
    uint32_t *last = link.kind == LINK_INSTANCE ? &to->last_holder : &to->last_user;
    if (link.to == from || (*last == from + 1 && link.kind != LINK_ADDRESSABLE))
        return HS_OK;
    *last = from + 1;
    to->is_named = true;
    u->files.items[from].link_count++;
    u->files.items[from].has_instance |= link.kind == LINK_INSTANCE;
    return HS_PUSH(&project->arena.allocator, &u->links, link);
}

static hs_status find_links(hs_project_cache *project, usage *u, uint32_t from, const hs_text *text, const char *key) {
    const char *chars = hs_text_chars(text), *end = chars + text->length;
    for (const char *at = chars; (at = strstr(at, key)) != NULL && end - (at += strlen(key)) >= HS_GUID_LENGTH;) {
        file_link link = {.to = hs_map_get(&project->asset_by_guid, hs_hash_bytes(at, HS_GUID_LENGTH))};
        const char *path = link.to < u->files.count ? project->assets.items[link.to].path : "";
        if (!hs_is_unity_path(path) && !hs_ends_with(path, ".cs"))
            continue;
        if (key[0] == 'G')
            link.kind = LINK_ADDRESSABLE;
        else if (line_holds(chars, at, "m_SourcePrefab:") || line_holds(chars, at, "m_ParentPrefab:"))
            link.kind = LINK_INSTANCE;
        HS_TRY(add_link(project, u, from, link));
    }
    return HS_OK;
}

static hs_status read_links(hs_project_cache *project, usage *u, hs_text *text) {
    for (uint32_t from = 0; from < u->files.count; from++) {
        u->files.items[from].first_link = u->links.count;
        HS_TRY(hs_project_read_asset(&project->assets.items[from], text));
        u->files.items[from].has_selectable = hs_text_has_selectable(hs_text_chars(text));
        HS_TRY(find_links(project, u, from, text, "guid: "));
        HS_TRY(find_links(project, u, from, text, "GUID: "));
    }
    return HS_OK;
}

static hs_status ship(const hs_project_cache *project, usage *u, uint32_t file) {
    if (u->files.items[file].ships)
        return HS_OK;
    u->files.items[file].ships = true;
    return HS_PUSH(&project->arena.allocator, &u->due, file);
}

static bool has_enabled_scene(const hs_project_settings *settings) {
    HS_EACH (const hs_build_scene, scene, &settings->build)
        if (scene->enabled)
            return true;
    return false;
}

typedef struct sought_scene {
    hs_project_cache *project;
    usage *usage;
    uint32_t scene;
} sought_scene;

static hs_status note_naming(void *user, const char *script) {
    const sought_scene *sought = user;
    const naming found = {.script = hs_map_get(&sought->project->asset_by_path, hs_hash_string(script)),
                          .scene = sought->scene};
    if (found.script >= sought->usage->files.count)
        return HS_OK;
    return HS_PUSH(&sought->project->arena.allocator, &sought->usage->namings, found);
}

static hs_status find_namings(hs_project_cache *project, usage *u, uint32_t scene, hs_text *name) {
    const char *base = hs_path_base(project->assets.items[scene].path);
    hs_text_clear(name);
    hs_text_append(name, base, strlen(base) - strlen(".unity"));
    HS_TRY(hs_text_status(name));
    sought_scene sought = {.project = project, .usage = u, .scene = scene};
    return hs_visit_namers(project, hs_text_chars(name), ".unity", note_naming, &sought);
}

static hs_status ship_roots(hs_project_cache *project, usage *u, hs_text *scratch) {
    const hs_project_settings *settings;
    HS_TRY(hs_settings_of(project, &settings));
    for (uint32_t file = 0; file < u->files.count; file++) {
        const hs_project_asset asset = project->assets.items[file];
        const bool needs_sign = hs_is_unity_path(asset.path) && u->build_list == HS_BUILD_LIST_IN_FORCE;
        bool ships = (!u->files.items[file].is_named && !needs_sign) || strstr(asset.path, "/Resources/");
        if (is_scene(asset.path))
            ships = u->build_list != HS_BUILD_LIST_IN_FORCE || hs_build_index(project, settings, &asset) >= 0;
        if (is_scene(asset.path) && !ships && asset.is_own && !hs_is_unticked_scene(project, settings, &asset))
            HS_TRY(find_namings(project, u, file, scratch));
        if (ships)
            HS_TRY(ship(project, u, file));
    }
    return HS_OK;
}

// Baked lighting and occlusion are assets that name the scene which they were baked for.
static bool brings_in(const hs_project_cache *project, uint32_t from, file_link link) {
    return link.kind == LINK_ADDRESSABLE || !is_scene(project->assets.items[link.to].path) ||
           hs_is_unity_path(project->assets.items[from].path);
}

static hs_status follow_links(const hs_project_cache *project, usage *u) {
    while (u->due.count > 0) {
        const uint32_t from = u->due.items[--u->due.count];
        const used_file file = u->files.items[from];
        for (uint32_t i = file.first_link; i < file.first_link + file.link_count; i++)
            if (brings_in(project, from, u->links.items[i]))
                HS_TRY(ship(project, u, u->links.items[i].to));
        HS_EACH (const naming, named, &u->namings)
            if (named->script == from)
                HS_TRY(ship(project, u, named->scene));
    }
    return HS_OK;
}

static bool is_in_build(const hs_project_cache *project, const hs_project_settings *settings, uint32_t file) {
    const hs_project_asset *asset = &project->assets.items[file];
    return asset->exists && is_scene(asset->path) && hs_build_index(project, settings, asset) >= 0;
}

// Looks through the listed scenes and all that they lead to, by shipping those alone and then taking that back.
static hs_status find_listed_selectable(hs_project_cache *project, const hs_project_settings *settings, usage *u,
                                        bool *found) {
    for (uint32_t file = 0; file < u->files.count; file++)
        if (is_in_build(project, settings, file))
            HS_TRY(ship(project, u, file));
    HS_TRY(follow_links(project, u));
    HS_EACH (used_file, file, &u->files) {
        *found |= file->ships && file->has_selectable;
        file->ships = false;
    }
    return HS_OK;
}

// A control may also be a script of the project's own, which only loading the scene can tell.
static hs_status find_listed_control(const hs_project_cache *project, const hs_project_settings *settings,
                                     const usage *u, bool *found) {
    hs_project_cache apart = {.arena.allocator = project->arena.allocator};
    const hs_load_options options = {.allocator = apart.arena.allocator, .project = project->given, .cache = &apart};
    hs_status status = HS_OK;
    for (uint32_t file = 0; file < u->files.count && !*found && status == HS_OK; file++)
        if (is_in_build(project, settings, file))
            status = hs_scene_may_hold_control(project->assets.items[file].path, &options, found);
    hs_project_clear(&apart);
    return status;
}

static hs_status judge_build_list(hs_project_cache *project, usage *u) {
    const hs_project_settings *settings;
    HS_TRY(hs_settings_of(project, &settings));
    u->build_list = HS_BUILD_LIST_NONE;
    if (!has_enabled_scene(settings))
        return HS_OK;
    bool holds_control = false;
    HS_TRY(find_listed_selectable(project, settings, u, &holds_control));
    HS_TRY(find_listed_control(project, settings, u, &holds_control));
    u->build_list = holds_control ? HS_BUILD_LIST_IN_FORCE : HS_BUILD_LIST_LEFTOVER;
    return HS_OK;
}

static hs_status learn(hs_project_cache *project, usage *u, hs_text *text) {
    HS_TRY(hs_project_index(project));
    u->links.count = u->namings.count = u->due.count = 0;
    HS_TRY(HS_REFILL(&project->arena.allocator, &u->files, project->assets.count));
    HS_TRY(read_links(project, u, text));
    HS_TRY(judge_build_list(project, u));
    HS_TRY(ship_roots(project, u, text));
    HS_TRY(follow_links(project, u));
    u->is_known = true;
    return HS_OK;
}

static bool holds(const usage *u, uint32_t holder, uint32_t prefab) {
    const used_file *file = &u->files.items[holder];
    for (uint32_t i = file->first_link; file->ships && file->has_instance && i < file->first_link + file->link_count;
         i++)
        if (u->links.items[i].to == prefab && u->links.items[i].kind == LINK_INSTANCE)
            return true;
    return false;
}

static hs_status list_holders(hs_project_cache *project, const usage *u, uint32_t prefab, hs_file_usage *out) {
    const uint32_t end = u->files.items[prefab].last_holder;
    size_t count = 0;
    for (uint32_t file = 0; file < end; file++)
        count += holds(u, file, prefab);
    if (count == 0)
        return HS_OK;
    const char **holders = (const char **)hs_arena_allocate(&project->arena, count * sizeof(const char *));
    if (!holders)
        return HS_ERROR_MEMORY;
    for (uint32_t file = 0; file < end; file++)
        if (holds(u, file, prefab))
            holders[out->holder_count++] = project->assets.items[file].path;
    out->holders = holders;
    return HS_OK;
}

// `file` gets HS_NONE for a path that is not among the project's.
static hs_status find_file(hs_project_cache *project, const char *path, usage **out, uint32_t *file) {
    void *block;
    HS_TRY(hs_project_keep(project, &STORE, &block));
    usage *u = *out = block;
    hs_text text = {.allocator = project->arena.allocator};
    hs_status status = u->is_known ? HS_OK : learn(project, u, &text);
    hs_text_clear(&text);
    hs_path_absolute(&text, path);
    if (status == HS_OK)
        status = hs_text_status(&text);
    *file = hs_map_get(&project->asset_by_path, hs_hash_bytes(hs_text_chars(&text), text.length));
    if (*file >= u->files.count)
        *file = HS_NONE;
    hs_text_free(&text);
    return status;
}

static hs_status find_usage(hs_project_cache *project, const char *path, hs_file_usage *out) {
    usage *u;
    uint32_t file;
    HS_TRY(find_file(project, path, &u, &file));
    out->build_list = u->build_list;
    if (file == HS_NONE)
        return HS_OK;
    out->ships = u->files.items[file].ships;
    return list_holders(project, u, file, out);
}

hs_status hs_file_usage_of(const char *path, const hs_load_options *options, hs_file_usage *out, hs_error *error) {
    *out = (hs_file_usage){.ships = true};
    HS_TRY(hs_enter_cached_project(path, options, error));
    if (!hs_is_unity_path(path))
        return HS_OK;
    return hs_error_finish(error, find_usage(options->cache, path, out));
}

hs_status hs_find_referrers(hs_project_cache *project, const char *path, hs_referrers *out) {
    usage *u;
    uint32_t sought;
    HS_TRY(find_file(project, path, &u, &sought));
    out->path = sought == HS_NONE ? NULL : project->assets.items[sought].path;
    for (uint32_t from = 0; sought != HS_NONE && from < u->files.count; from++) {
        const used_file *file = &u->files.items[from];
        for (uint32_t i = file->first_link; file->ships && i < file->first_link + file->link_count; i++) {
            const file_link link = u->links.items[i];
            out->is_addressable |= link.to == sought && link.kind == LINK_ADDRESSABLE;
            if (link.to == sought && link.kind == LINK_REFERENCE)
                HS_TRY(HS_PUSH(&project->arena.allocator, &out->files, project->assets.items[from].path));
        }
    }
    return HS_OK;
}

// A file that holds an instance changes with its prefab, and passes the change on. One that only names it does not.
typedef enum reach { UNTOUCHED, NAMES_IT, HOLDS_IT, IS_IT } reach;

// True if it marked any file further.
static bool spread_change(const usage *u, reach *marks) {
    bool has_spread = false;
    for (uint32_t from = 0; from < u->files.count; from++) {
        const used_file *file = &u->files.items[from];
        for (uint32_t i = file->first_link; marks[from] != HOLDS_IT && i < file->first_link + file->link_count; i++) {
            if (marks[u->links.items[i].to] != HOLDS_IT)
                continue;
            marks[from] = u->links.items[i].kind == LINK_INSTANCE ? HOLDS_IT : NAMES_IT;
            has_spread |= marks[from] == HOLDS_IT;
        }
    }
    return has_spread;
}

// `marks` gets one for each of the project's files, or null if the path is none of them. Free them with free_marks.
static hs_status mark_users(hs_project_cache *project, const char *path, usage **u, reach **marks) {
    uint32_t file;
    *marks = NULL;
    HS_TRY(find_file(project, path, u, &file));
    if (file == HS_NONE)
        return HS_OK;
    *marks = hs_allocate_zeroed(&project->arena.allocator, (*u)->files.count * sizeof **marks);
    if (!*marks)
        return HS_ERROR_MEMORY;
    (*marks)[file] = HOLDS_IT;
    while (spread_change(*u, *marks))
        continue;
    (*marks)[file] = IS_IT;
    return HS_OK;
}

static void free_marks(const hs_project_cache *project, const usage *u, reach *marks) {
    hs_free(&project->arena.allocator, marks, u->files.count * sizeof *marks);
}

static hs_status count_users(hs_project_cache *project, const char *path, size_t *count) {
    usage *u;
    reach *marks;
    HS_TRY(mark_users(project, path, &u, &marks));
    for (uint32_t file = 0; marks && file < u->files.count; file++)
        *count += marks[file] == NAMES_IT || marks[file] == HOLDS_IT;
    free_marks(project, u, marks);
    return HS_OK;
}

static bool is_listed(const hs_project_paths *paths, const char *path) {
    for (uint32_t i = 0; i < paths->count; i++)
        if (paths->items[i] == path)
            return true;
    return false;
}

hs_status hs_add_prefab_holders(hs_project_cache *project, const char *prefab, hs_project_paths *out) {
    usage *u;
    reach *marks;
    HS_TRY(mark_users(project, prefab, &u, &marks));
    hs_status status = HS_OK;
    for (uint32_t file = 0; marks && file < u->files.count && status == HS_OK; file++) {
        const char *path = project->assets.items[file].path;
        const bool changes = marks[file] == HOLDS_IT || marks[file] == IS_IT;
        if (changes && hs_is_unity_path(path) && !is_listed(out, path))
            status = HS_PUSH(&project->arena.allocator, out, path);
    }
    free_marks(project, u, marks);
    return status;
}

hs_status hs_file_count_users(const char *path, const hs_load_options *options, size_t *count, hs_error *error) {
    *count = 0;
    HS_TRY(hs_enter_cached_project(path, options, error));
    return hs_error_finish(error, count_users(options->cache, path, count));
}
