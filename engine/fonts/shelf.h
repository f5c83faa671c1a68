// A shelf holds the faces that have been read, for all the documents and worlds of a project. A face is read when it is
// first asked for, by whichever thread asks. Nothing on a shelf ever changes or leaves it, so it needs no lock.
#ifndef HS_FONTS_SHELF_H
#define HS_FONTS_SHELF_H

#include "fonts/face.h"

#include <hitscope/document.h>

typedef struct hs_font_shelf hs_font_shelf;

// Null when out of memory.
hs_font_shelf *hs_shelf_create(const hs_allocator *allocator);
hs_font_shelf *hs_shelf_retain(hs_font_shelf *shelf);
// Null is ignored.
void hs_shelf_release(hs_font_shelf *shelf);
// Swaps a document's shelf for the one of the project that it is being imported from.
hs_status hs_shelf_join_project(hs_font_shelf **shelf, hs_project_cache *project);

typedef struct hs_face_request {
    const char *path; // from the root
    hs_face_kind kind;
    bool is_of_system; // so it has no project and no .meta
    bool is_spare;     // so its problem is of no account
} hs_face_request;

// `out` gets a face even if the file cannot be read. Its problem is sent to the logger, once for the shelf.
hs_status hs_shelf_open(hs_font_shelf *shelf, hs_face_request request, const hs_logger *logger, const hs_face **out);
// Those of the first project that the shelf has met; null before that.
const hs_text_settings *hs_shelf_settings(const hs_font_shelf *shelf);

#endif
