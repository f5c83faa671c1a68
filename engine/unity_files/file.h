// Reading one scene or prefab, in Unity's text form, into a list of objects. That form is YAML, but with tags and
// headers that libyaml refuses, so it cannot simply be parsed.
#ifndef HS_UNITY_FILES_FILE_H
#define HS_UNITY_FILES_FILE_H

#include "core/yaml.h"
#include "unity_files/objects.h"

// An object that could not be read, or that another refers to in vain.
typedef struct hs_lost_object {
    uint64_t id;
    hs_source source;
    const char *fault; // what is wrong with its YAML; null if it is not in the file at all
} hs_lost_object;

// What the files of one load share.
typedef struct hs_unity_reader {
    hs_arena *arena; // gets the fields
    const hs_key_table *keys;
    hs_status (*lose)(void *user, hs_lost_object lost); // may be null
    void *user;
    hs_error *error;
    struct hs_memo *memo; // for a file that is likely to be read again; may be null
    hs_map *unread_ids;   // gets those of the objects that are left out or stripped, each with its class; may be null
} hs_unity_reader;

// Whether the bytes are Unity's text form, and not its binary one or a Git LFS pointer.
bool hs_is_unity_text(const char *bytes, size_t size);
// Appends the objects of the classes that matter. `file` is the number that each is to remember it by.
hs_status hs_read_unity_file(const hs_unity_reader *reader, hs_input input, uint32_t file, hs_unity_objects *out);

static inline hs_status hs_report_lost(const hs_unity_reader *reader, hs_lost_object lost) {
    return reader->lose ? reader->lose(reader->user, lost) : HS_OK;
}

#endif
