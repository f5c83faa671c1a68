#include "unity/patch/lines.h"

#include <string.h>

static hs_line line_from(hs_lines file, size_t start, int number) {
    const char *newline = memchr(file.bytes + start, '\n', file.size - start);
    hs_line line = {.start = start, .end = file.size, .next = file.size, .number = number, .exists = start < file.size};
    if (newline) {
        line.end = (size_t)(newline - file.bytes);
        line.next = line.end + 1;
    }
    if (line.end > start && file.bytes[line.end - 1] == '\r')
        line.end--;
    return line;
}

hs_line hs_first_line(hs_lines file) {
    return line_from(file, 0, 1);
}

hs_line hs_next_line(hs_lines file, hs_line line) {
    return line_from(file, line.next, line.number + 1);
}

hs_line hs_line_numbered(hs_lines file, int number) {
    hs_line line = hs_first_line(file);
    while (line.exists && line.number < number)
        line = hs_next_line(file, line);
    return line;
}

bool hs_line_starts_with(hs_lines file, hs_line line, const char *prefix) {
    return line.end - line.start >= strlen(prefix) && memcmp(file.bytes + line.start, prefix, strlen(prefix)) == 0;
}

bool hs_line_is_header(hs_lines file, hs_line line) {
    return hs_line_starts_with(file, line, "--- !u!");
}

size_t hs_line_indent(hs_lines file, hs_line line) {
    size_t at = line.start;
    while (at < line.end && file.bytes[at] == ' ')
        at++;
    return at - line.start;
}

bool hs_line_has_key(hs_lines file, hs_line line, const char *key) {
    line.start += hs_line_indent(file, line);
    const size_t colon = line.start + strlen(key);
    return hs_line_starts_with(file, line, key) && colon < line.end && file.bytes[colon] == ':';
}

size_t hs_value_start(hs_lines file, hs_line line) {
    const char *colon = memchr(file.bytes + line.start, ':', line.end - line.start);
    line.start = colon ? (size_t)(colon + 1 - file.bytes) : line.end;
    return line.start + hs_line_indent(file, line);
}

hs_line hs_find_top_key(hs_lines file, hs_line from, const char *key) {
    while (from.exists && !hs_line_is_header(file, from))
        from = hs_next_line(file, from);
    hs_line line = hs_next_line(file, hs_next_line(file, from)); // past the type's name
    const size_t indent = hs_line_indent(file, line);
    for (; line.exists && !hs_line_is_header(file, line); line = hs_next_line(file, line))
        if (hs_line_indent(file, line) == indent && hs_line_has_key(file, line, key))
            return line;
    line.exists = false;
    return line;
}
