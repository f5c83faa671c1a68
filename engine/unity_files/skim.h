// Choosing what libyaml gets to see of an object's body, since parsing is most of the time that loading takes.
//
// The lines of keys that are never read are left blank, which is quick to parse and keeps every other line at its
// number. So are the fields that an earlier object of the file had letter for letter, such as a scale of 1: their
// values are copied from there. So, given a memo, are those that an earlier file had.
//
// A *field* here is one top-level key of the object, with all the lines of its value. The *kept* lines are the text
// that libyaml is given. A skim reads lines and not YAML, so it can be misled; hs_parse_skimmed notices that, and the
// caller then parses the object whole.
#ifndef HS_UNITY_FILES_SKIM_H
#define HS_UNITY_FILES_SKIM_H

#include "core/yaml.h"
#include "unity_files/file.h"
#include "unity_files/lines.h"
#include "unity_files/memo.h"
#include "unity_files/objects.h"

// A field of the object that was skimmed last.
typedef struct hs_skimmed_field {
    const hs_value *earlier; // the same field of an earlier object; null if it is among the kept lines
    uint64_t hash;           // of its text; 0 if it is too long to come again
    int line;
} hs_skimmed_field;

typedef const hs_value *hs_parsed_field;

typedef struct hs_skimmer {
    hs_arena *arena; // gets the values
    const hs_key_table *keys;
    hs_memo *memo;                       // may be null
    hs_text kept;                        // the lines that are worth parsing
    int first_kept_line, next_kept_line; // the numbers that its first line, and its next, have in the file
    HS_ARRAY(hs_skimmed_field) fields;   // those that are kept or repeated
    HS_ARRAY(hs_parsed_field) parsed;    // of the whole file: those that a later object might repeat
    hs_map parsed_by_hash;
} hs_skimmer;

hs_skimmer hs_skimmer_for(const hs_unity_reader *reader);
void hs_skimmer_free(hs_skimmer *s);
// Moves from the body's first field to the next header.
hs_status hs_skim(hs_skimmer *s, hs_line_cursor *c, hs_unity_class class);
// Gives the fields of the last skim as a map. HS_ERROR_INVALID if the kept lines are not those fields by themselves.
hs_status hs_parse_skimmed(hs_skimmer *s, const char *file, hs_value *out, hs_error *error);

#endif
