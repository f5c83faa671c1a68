#include "fonts/shelf.h"

#include "core/error.h"
#include "core/file.h"
#include "fonts/readers.h"

#include <string.h>

// Two lists, newest first. If two threads read one file at once both results stay, and they are the same.
struct hs_font_shelf {
    atomic_uint users;
    hs_allocator allocator;
    _Atomic(hs_face *) faces;
    _Atomic(hs_font_index *) indexes;
};

hs_font_shelf *hs_shelf_create(const hs_allocator *allocator) {
    hs_font_shelf *shelf = hs_allocate_zeroed(allocator, sizeof *shelf);
    if (!shelf)
        return NULL;
    shelf->allocator = *allocator;
    return hs_shelf_retain(shelf);
}

hs_font_shelf *hs_shelf_retain(hs_font_shelf *shelf) {
    shelf->users++;
    return shelf;
}

static void free_face(hs_face *face) {
    const hs_allocator allocator = face->arena.allocator;
    HS_RELEASE(&allocator, &face->glyphs);
    HS_RELEASE(&allocator, &face->kerning);
    hs_map_free(&allocator, &face->glyph_by_code);
    hs_map_free(&allocator, &face->kerning_by_pair);
    hs_arena_free(&face->arena);
    hs_free(&allocator, face, sizeof *face);
}

void hs_shelf_release(hs_font_shelf *shelf) {
    if (!shelf || --shelf->users > 0)
        return;
    for (hs_face *face = shelf->faces, *next; face; face = next) {
        next = face->next;
        free_face(face);
    }
    for (hs_font_index *index = shelf->indexes, *next; index; index = next) {
        next = index->next;
        hs_font_index_free(index);
    }
    const hs_allocator allocator = shelf->allocator;
    hs_free(&allocator, shelf, sizeof *shelf);
}

static hs_status add_index(hs_font_shelf *shelf, hs_project_cache *project, const hs_font_index **out) {
    hs_font_index *index = hs_allocate_zeroed(&shelf->allocator, sizeof *index);
    if (!index)
        return HS_ERROR_MEMORY;
    index->arena.allocator = shelf->allocator;
    if (hs_font_index_fill(index, project) != HS_OK) {
        hs_font_index_free(index);
        return HS_ERROR_MEMORY;
    }
    index->next = shelf->indexes;
    while (!atomic_compare_exchange_weak(&shelf->indexes, &index->next, index))
        continue;
    *out = index;
    return HS_OK;
}

static void release_kept_shelf(void *block, const hs_allocator *allocator) {
    (void)allocator;
    hs_shelf_release(*(hs_font_shelf **)block);
}

static const hs_project_store KEPT_SHELF = {.size = sizeof(hs_font_shelf *), .release = release_kept_shelf};

hs_status hs_shelf_join_project(hs_font_shelf **shelf, hs_project_cache *project) {
    void *block;
    HS_TRY(hs_project_keep(project, &KEPT_SHELF, &block));
    hs_font_shelf **kept = block, *own = *shelf;
    if (own->indexes)
        return HS_OK;
    // A document's memory all comes from its own allocator.
    if (*kept && (*kept)->allocator.resize == own->allocator.resize && (*kept)->allocator.user == own->allocator.user) {
        *shelf = hs_shelf_retain(*kept);
        hs_shelf_release(own);
        return HS_OK;
    }
    const hs_font_index *index;
    HS_TRY(add_index(own, project, &index));
    if (!*kept && project->arena.allocator.resize == own->allocator.resize &&
        project->arena.allocator.user == own->allocator.user)
        *kept = hs_shelf_retain(own);
    return HS_OK;
}

// A scene file may name a font of a project that was never imported. A font with no .meta is in none.
static hs_status find_index(hs_font_shelf *shelf, const char *path, const hs_font_index **out) {
    static const hs_font_index no_project = {0};
    for (*out = shelf->indexes; *out; *out = (*out)->next)
        if (hs_map_get(&(*out)->path_by_name, hs_hash_string(path)) != HS_NONE)
            return HS_OK;
    *out = &no_project;
    hs_project_cache project = {.arena.allocator = shelf->allocator};
    hs_text meta = {.allocator = shelf->allocator};
    hs_text_printf(&meta, "%s.meta", path);
    hs_status status = hs_text_status(&meta);
    if (status == HS_OK && hs_path_is_file(path) && hs_path_is_file(meta.chars)) {
        status = hs_project_enter(&project, path, NULL);
        if (status == HS_OK)
            status = add_index(shelf, &project, out);
    }
    hs_project_clear(&project);
    hs_text_free(&meta);
    return status;
}

static hs_status read_material_file(hs_face *face) {
    hs_text bytes = {.allocator = face->arena.allocator};
    hs_status status = hs_read_face_bytes(face, &bytes);
    if (status == HS_OK)
        status = hs_read_material(face, &bytes, &face->arena);
    hs_text_free(&bytes);
    return status;
}

static hs_status read_face(hs_font_shelf *shelf, hs_face_request request, hs_face *face) {
    const hs_font_index *index;
    face->kind = request.kind;
    face->path = hs_arena_string(&face->arena, request.path, strlen(request.path));
    if (!face->path)
        return HS_ERROR_MEMORY;
    switch (request.kind) {
    case HS_FACE_FONT_FILE:
        HS_TRY(hs_read_font_file(face));
        if (request.is_of_system || face->problem)
            return HS_OK;
        HS_TRY(find_index(shelf, face->path, &index));
        return hs_read_font_meta(face, index);
    case HS_FACE_FONT_ASSET:
        HS_TRY(find_index(shelf, face->path, &index));
        return hs_read_font_asset(face, index);
    case HS_FACE_MATERIAL:
        break;
    }
    return read_material_file(face);
}

static hs_status add_face(hs_font_shelf *shelf, hs_face_request request, hs_face **out) {
    hs_face *face = hs_allocate_zeroed(&shelf->allocator, sizeof *face);
    if (!face)
        return HS_ERROR_MEMORY;
    face->arena.allocator = shelf->allocator;
    if (read_face(shelf, request, face) != HS_OK) {
        free_face(face);
        return HS_ERROR_MEMORY;
    }
    face->next = shelf->faces;
    while (!atomic_compare_exchange_weak(&shelf->faces, &face->next, face))
        continue;
    *out = face;
    return HS_OK;
}

hs_status hs_shelf_open(hs_font_shelf *shelf, hs_face_request request, const hs_logger *logger, const hs_face **out) {
    hs_face *face = shelf->faces;
    while (face && (face->kind != request.kind || strcmp(face->path, request.path) != 0))
        face = face->next;
    if (!face)
        HS_TRY(add_face(shelf, request, &face));
    if (face->problem && !request.is_spare && logger->warn && !atomic_exchange(&face->warned, true))
        hs_warn(logger, (hs_source){.file = face->path}, "a stand-in is used for this %s: %s",
                face->kind == HS_FACE_MATERIAL ? "material" : "font", face->problem);
    *out = face;
    return HS_OK;
}

const hs_text_settings *hs_shelf_settings(const hs_font_shelf *shelf) {
    const hs_font_index *oldest = shelf->indexes;
    while (oldest && oldest->next)
        oldest = oldest->next;
    return oldest ? &oldest->settings : NULL;
}
