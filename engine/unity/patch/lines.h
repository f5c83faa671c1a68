// Walking the text of a Unity file line by line, for a patch, which must keep every byte that it does not change.
#ifndef HS_UNITY_PATCH_LINES_H
#define HS_UNITY_PATCH_LINES_H

#include <stdbool.h>
#include <stddef.h>

typedef struct hs_lines {
    const char *bytes;
    size_t size;
} hs_lines;

// Offsets into the bytes. Past the last line they are all the size, and `exists` is false.
typedef struct hs_line {
    size_t start, end, next; // `end` is before the line break
    int number;
    bool exists;
} hs_line;

hs_line hs_first_line(hs_lines file);
hs_line hs_next_line(hs_lines file, hs_line line);
hs_line hs_line_numbered(hs_lines file, int number);

bool hs_line_starts_with(hs_lines file, hs_line line, const char *prefix);
bool hs_line_is_header(hs_lines file, hs_line line);
size_t hs_line_indent(hs_lines file, hs_line line);
// Whether the line is `key:` and its value, at any indentation.
bool hs_line_has_key(hs_lines file, hs_line line, const char *key);
// Where the value of a `key: value` line starts.
size_t hs_value_start(hs_lines file, hs_line line);

// The line of one of an object's own fields, sought from the object's header or from above the first header.
hs_line hs_find_top_key(hs_lines file, hs_line from, const char *key);

#endif
