// Keeping omissions, weighing them, and warning of them.
#include "unity/omissions/omissions.h"

#include "core/error.h"
#include "core/file.h"
#include "unity/project/team.h"
#include "unity_files/settings.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_MESSAGE = 512 };

static hs_status keep_string(hs_importer *importer, const char **string) {
    if (!*string)
        return HS_OK;
    *string = hs_arena_string(&importer->arena, *string, strlen(*string));
    return *string ? HS_OK : HS_ERROR_MEMORY;
}

static hs_status keep_as_shown(hs_importer *importer, const char **path) {
    if (!*path)
        return HS_OK;
    hs_text shown = {.allocator = *importer->allocator};
    hs_shown_path(importer, *path, &shown);
    *path = hs_text_chars(&shown);
    const hs_status status = shown.failed ? HS_ERROR_MEMORY : keep_string(importer, path);
    hs_text_free(&shown);
    return status;
}

// The two versions of a diff lie in different folders, so a key holds no more of a path than the file's name.
static uint64_t key_of(const hs_omission *omission) {
    uint64_t identity = omission->key;
    if (!identity)
        identity = hs_hash_string(omission->guid ? omission->guid : hs_path_base(omission->file));
    return hs_hash_combine(hs_hash_combine(identity, omission->kind), omission->cause);
}

hs_status hs_omit(hs_importer *importer, hs_omission omission, const char *format, ...) {
    hs_ledger *ledger = importer->ledger;
    omission.key = key_of(&omission);
    const uint32_t known = hs_map_get(&importer->omission_by_key, omission.key);
    if (known != HS_NONE && ledger->omissions.items[known].weight >= omission.weight)
        return HS_OK;

    char message[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    omission.message = message;
    HS_TRY(keep_string(importer, &omission.message));
    HS_TRY(keep_string(importer, &omission.source.file));
    HS_TRY(keep_string(importer, &omission.guid));
    HS_TRY(keep_as_shown(importer, &omission.file));

    if (known != HS_NONE) {
        ledger->omissions.items[known] = omission;
        return HS_OK;
    }
    HS_TRY(HS_PUSH(importer->allocator, &ledger->omissions, omission));
    return hs_map_put(importer->allocator, &importer->omission_by_key, omission.key, ledger->omissions.count - 1);
}

hs_status hs_omit_image(hs_importer *importer, const char *path) {
    if (!hs_path_is_file(path))
        return HS_OK;
    hs_file_fault fault;
    HS_TRY(hs_find_file_fault(importer->project, path, &fault));
    const char *words = fault.words ? fault.words : "is damaged, or is not a PNG, JPEG, TGA, GIF, BMP or PSD";
    hs_omission omission = {.kind = HS_OMITTED_IMAGE,
                            .cause = HS_OMISSION_UNREADABLE,
                            .weight = HS_OMISSION_NOTABLE,
                            .source = {.file = importer->path},
                            .file = path};
    HS_TRY(hs_project_guid_of(importer->project, path, &omission.guid));
    return hs_omit(importer, omission, "the image %s %s", hs_path_base(path), words);
}

// Many a project keeps its settings in binary or in Git LFS, and can be judged well enough by Unity's defaults. But
// with a merge conflict in them, Unity would not build it.
static hs_status omit_unread_settings(hs_importer *importer) {
    const hs_project_settings *settings;
    HS_TRY(hs_settings_of(importer->project, &settings));
    for (size_t i = 0; i < HS_SETTINGS_FILE_COUNT; i++) {
        const hs_settings_text *text = &settings->files[i];
        if (!text->fault)
            continue;
        hs_omission omission = {.kind = HS_OMITTED_SETTINGS,
                                .cause = HS_OMISSION_UNREADABLE,
                                .weight = text->has_conflict ? HS_OMISSION_GRAVE : HS_OMISSION_NOTABLE,
                                .source = {.file = text->path, .line = text->fault_line, .column = 1},
                                .file = text->path};
        HS_TRY(keep_as_shown(importer, &omission.source.file));
        HS_TRY(hs_omit(importer, omission, "its defaults are used, because %s", text->fault));
    }
    return HS_OK;
}

static void release_answers(void *block, const hs_allocator *allocator) {
    hs_map_free(allocator, block);
}

// Following a path asks the system about each of its folders, so it is done once for each file.
static hs_status leads_into_package_cache(hs_project_cache *project, const char *path, bool *out) {
    static const hs_project_store ANSWERS = {.size = sizeof(hs_map), .release = release_answers};
    void *answers;
    HS_TRY(hs_project_keep(project, &ANSWERS, &answers));
    const uint32_t known = hs_map_get(answers, hs_hash_string(path));
    *out = known == true;
    if (known != HS_NONE)
        return HS_OK;
    hs_text resolved = {.allocator = project->arena.allocator};
    *out = hs_path_resolve(&resolved, path) && strstr(hs_text_chars(&resolved), "/Library/PackageCache/");
    const hs_status status = hs_text_status(&resolved);
    hs_text_free(&resolved);
    return status == HS_OK ? hs_map_put(&project->arena.allocator, answers, hs_hash_string(path), *out) : status;
}

hs_status hs_is_foreign_file(hs_importer *importer, const char *path, bool *out) {
    hs_project_cache *project = importer->project;
    hs_text whole = {.allocator = *importer->allocator};
    hs_path_absolute(&whole, path);
    const uint32_t place = hs_map_get(&project->asset_by_path, hs_hash_string(hs_text_chars(&whole)));
    *out = place != HS_NONE && !project->assets.items[place].is_own;

    // The index does not know a file that is opened by itself, nor where a link in Assets leads.
    hs_status status = hs_text_status(&whole);
    if (status == HS_OK && !*out)
        status = leads_into_package_cache(project, whole.chars, out);
    hs_text_free(&whole);
    return status;
}

// A team must have a way out, so nothing fails a run that it cannot mend, or that it has said it can do without.
static hs_status weigh(hs_importer *importer, hs_omission *omission) {
    if (omission->weight == HS_OMISSION_SLIGHT || omission->kind == HS_OMITTED_TOOLKIT)
        return HS_OK;
    const char *path = omission->file ? omission->file : omission->source.file;
    bool is_foreign;
    bool is_ignored;
    HS_TRY(hs_is_foreign_file(importer, path, &is_foreign));
    HS_TRY(hs_team_ignores(importer->project, path, omission->guid, &is_ignored));
    if (is_foreign || is_ignored)
        omission->weight = HS_OMISSION_NOTABLE;
    if (is_ignored)
        omission->may_hold_controls = false;
    return HS_OK;
}

// A checkout without its large files lacks hundreds of pictures, so each kind costs one warning: for its weightiest.
static void warn_of_kind(const hs_importer *importer, hs_omission_kind kind) {
    const hs_omission *worst = NULL;
    size_t count = 0;
    HS_EACH (const hs_omission, omission, &importer->ledger->omissions) {
        if (omission->kind != kind || omission->weight == HS_OMISSION_SLIGHT)
            continue;
        count++;
        if (!worst || omission->weight > worst->weight)
            worst = omission;
    }
    if (count == 1)
        hs_warn(importer->logger, worst->source, "%s", worst->message);
    else if (worst)
        hs_warn(importer->logger, worst->source, "%s (and %zu more like it)", worst->message, count - 1);
}

hs_status hs_finish_omissions(hs_importer *importer) {
    HS_TRY(hs_omit_unread_assets(importer));
    HS_TRY(hs_omit_bad_numbers(importer));
    HS_TRY(omit_unread_settings(importer));
    HS_EACH (hs_omission, omission, &importer->ledger->omissions)
        HS_TRY(weigh(importer, omission));

    // Fonts are left out, since the shelf warns of one when a size first rests on it.
    static const hs_omission_kind WARNED_OF[] = {HS_OMITTED_TOOLKIT,   HS_OMITTED_PREFAB, HS_OMITTED_SCRIPT,
                                                 HS_OMITTED_ANIMATION, HS_OMITTED_IMAGE,  HS_OMITTED_SETTINGS,
                                                 HS_OMITTED_OBJECT,    HS_OMITTED_NUMBER};
    for (size_t i = 0; i < HS_COUNT(WARNED_OF); i++)
        warn_of_kind(importer, WARNED_OF[i]);
    return HS_OK;
}
