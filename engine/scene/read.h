// Reading values into fields, and maps into drafts.
#ifndef HS_SCENE_READ_H
#define HS_SCENE_READ_H

#include "scene/graph.h"

// A reference to a node or sorting layer, which can be looked up only once the whole input is read.
typedef struct hs_link {
    const char *text;
    hs_position at;
    uint32_t slot;
    hs_node found; // once it is followed
    hs_component component : 8;
    hs_field_kind kind : 8;
} hs_link;

typedef struct hs_links {
    HS_ARRAY(hs_link) list;
    hs_arena texts;
} hs_links;

typedef struct hs_reader {
    const char *file;
    hs_error *error;
    hs_arena *arena;
    hs_links *links; // null to read without following references, as a check
    uint32_t slot;   // the node that is being read
    hs_node parent;
    hs_component component; // the one that is being read
    int depth;              // of lists in lists
} hs_reader;

// Until its link is followed, a field holds this serial, and the link's number in place of a slot.
#define HS_UNLINKED HS_NONE

static inline hs_source reader_source(const hs_reader *reader, hs_position at) {
    return (hs_source){reader->file, at.line, at.column};
}

// In each of these, `what` names the value in the error.
hs_status hs_read_switch(const hs_reader *reader, const hs_value *value, const char *what, bool *out);
hs_status hs_read_number(const hs_reader *reader, const hs_value *value, const char *what, hs_range range, double *out);
hs_status hs_read_int(const hs_reader *reader, const hs_value *value, const char *what, hs_range range, int *out);
hs_status hs_read_choice(const hs_reader *reader, const hs_value *value, const char *what, const char *const *words,
                         int *out);
hs_status hs_read_color(const hs_reader *reader, const hs_value *value, const char *what, hs_color *out);
hs_status hs_read_text(const hs_reader *reader, const hs_value *value, const char *what, const char **out);
// Checks that the value is a list of that length.
hs_status hs_read_list(const hs_reader *reader, const hs_value *value, const char *what, uint32_t count,
                       const char *of_what);
// The error for a value that is not `expected`.
hs_status hs_read_mismatch(const hs_reader *reader, const hs_value *value, const char *what, const char *expected);
// The error for a key that `owner` does not have. The suggestion has seen the keys that it does.
hs_status hs_read_unknown_key(const hs_reader *reader, const hs_value *entry, const char *owner,
                              const hs_suggestion *suggestion);

hs_status hs_read_field(const hs_reader *reader, const hs_field *field, const hs_value *value, char *item,
                        const char *defaults);
void hs_suggest_fields(hs_suggestion *suggestion, const hs_table *table);

// Changes the keys that the map gives, and keeps the rest. `other_keys`, which ends with null, are left to the caller.
hs_status hs_read_node(hs_reader *reader, const hs_value *map, const char *const *other_keys, hs_draft *draft);
// Checks a node and its children without making them.
hs_status hs_check_template(const hs_reader *reader, const hs_value *map, const char *const *other_keys);

#endif
