// Reading a few keys of one object in a Unity asset. The rest, such as a font's atlas, never reaches libyaml.
//
// An *asset* is any file of a project that is not a scene or a prefab. Unity saves its own kinds, such as materials, in
// the same form as those. Beside every asset lies a .meta file, with its GUID and the settings by which it is imported.
#ifndef HS_UNITY_FILES_EXCERPTS_H
#define HS_UNITY_FILES_EXCERPTS_H

#include "unity_files/memo.h"
#include "unity_files/objects.h"

typedef struct hs_asset_query {
    int class;                   // Unity's number for it
    int64_t id;                  // 0 for the first object of the class that has any of the keys
    const char *const *keys;     // ends with null
    const char *const *unwanted; // lines at any depth with one of these keys are dropped; may be null
    hs_memo *memo;               // may be null. What it gives lasts as long as it does, and is in no other arena
} hs_asset_query;

// Where the text of one object lies.
typedef struct hs_asset_object {
    int class;
    int64_t id;
    const char *start, *end; // of the lines after its header
} hs_asset_object;

// Steps through the objects of a file. Start with all zeros.
bool hs_asset_next(const hs_text *bytes, hs_asset_object *object);
// The text after a top-level key's colon; null if the object lacks the key.
const char *hs_asset_raw_value(const hs_asset_object *object, const char *key);
// `out` gets a map of those keys, or null if there is no such object or it is damaged.
hs_status hs_asset_parse(const hs_text *bytes, hs_asset_query query, hs_arena *arena, const hs_value **out);
// The same for one object, whatever its class and id. The map is empty if it has none of the keys.
hs_status hs_asset_parse_object(const hs_asset_object *object, hs_asset_query query, hs_arena *arena,
                                const hs_value **out);
// The same from a file, which may be missing.
hs_status hs_asset_read(const char *path, hs_asset_query query, hs_arena *arena, const hs_value **out);
// The map under the importer's name in the .meta beside a file, or null.
hs_status hs_asset_read_meta(const char *path, const char *importer, hs_arena *arena, const hs_value **out);

// The file that a reference leads into; null if it stays within its own.
static inline const char *u_guid(const hs_value *reference) {
    return hs_u_text(hs_u_member(reference, "guid"));
}

static inline float u_member_number(const hs_value *map, const char *key, float fallback) {
    return hs_u_float(hs_u_member(map, key), fallback);
}

static inline int64_t u_member_int(const hs_value *map, const char *key, int64_t fallback) {
    return hs_u_int64(hs_u_member(map, key), fallback);
}

#endif
