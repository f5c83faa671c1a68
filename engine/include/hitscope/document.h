// A document is a scene as it was written, with source lines. Worlds are built from it, and never change it.
#ifndef HITSCOPE_DOCUMENT_H
#define HITSCOPE_DOCUMENT_H

#include <hitscope/geometry.h>

typedef struct hs_document hs_document;

// Remembers a Unity project's GUIDs between loads, which spares each one a walk over the whole project. It does not
// notice files that are added later, and serves one thread at a time.
typedef struct hs_project_cache hs_project_cache;

// `allocator` may be null.
HS_API hs_status hs_project_cache_create(const hs_allocator *allocator, hs_project_cache **out);
HS_API void hs_project_cache_destroy(hs_project_cache *cache);

typedef struct hs_load_options {
    hs_allocator allocator;
    hs_logger logger;
    const char *project;     // the folder in which a Unity file's GUIDs are looked up; null finds it from the path
    hs_project_cache *cache; // may be null
    // May be null. With its load_image, a tilemap's collider follows its tiles' pixels, and not only their rectangles.
    const struct hs_assets *assets;
} hs_load_options;

HS_API hs_load_options hs_load_options_defaults(void);

// Reads a scene file, or a Unity scene or prefab. `options` and `error` may be null, here and below.
HS_API hs_status hs_document_load(const char *path, const hs_load_options *options, hs_document **out, hs_error *error);
// The same from memory. `name` stands for the file in errors, and its ending tells the format.
HS_API hs_status hs_document_parse(const char *name, const char *bytes, size_t size, const hs_load_options *options,
                                   hs_document **out, hs_error *error);
// Keeps the document as it now is until it is released, whatever becomes of the world that it came from. So a world
// can be built from it on another thread.
HS_API hs_document *hs_document_retain(const hs_document *document);
// Worlds keep what they need, so this may come before they are destroyed. Null is ignored.
HS_API void hs_document_release(hs_document *document);

// Appends the document as a scene file: JSON if `path` ends in .json, and otherwise YAML. Image paths are made relative
// to `path`, which may be null.
HS_API hs_status hs_document_write(const hs_document *document, const char *path, hs_text *out);
// Writes a scene file with hs_write_file. It refuses to replace a Unity file. One that holds what a document does not
// (comments, `templates`, aliases, or anything but a valid scene) is first copied with hs_keep_copy, and the copy's
// name is appended to `backup` unless that is null.
HS_API hs_status hs_document_save(const hs_document *document, const char *path, hs_text *backup, hs_error *error);

// Whether the name ends in .unity or .prefab.
HS_API bool hs_is_unity_path(const char *path);

#endif
