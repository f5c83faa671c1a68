// A file's splices as a unified diff, which both `git apply` and `patch -p1` take.
#include "unity/patch/splices.h"

#include "core/file.h"

#include <string.h>

enum { CONTEXT_LINES = 3 };

typedef struct hunk {
    hs_text body;
    int old_count, new_count;
} hunk;

// Returns how many lines the bytes are.
static int write_marked(char mark, hs_lines lines, hs_text *out) {
    int count = 0;
    for (hs_line line = hs_first_line(lines); line.exists; line = hs_next_line(lines, line), count++) {
        hs_text_append(out, &mark, 1);
        hs_text_append(out, lines.bytes + line.start, line.next - line.start);
        if (lines.bytes[line.next - 1] != '\n')
            hs_text_add(out, "\n\\ No newline at end of file\n");
    }
    return count;
}

static void write_added(const hs_spliced_file *file, const hs_splice *splices, size_t count, size_t start, size_t end,
                        hunk *h) {
    hs_text added = {.allocator = h->body.allocator};
    hs_write_spliced(file, splices, count, start, end, &added);
    h->new_count += write_marked('+', (hs_lines){hs_text_chars(&added), added.length}, &h->body);
    h->body.failed |= added.failed;
    hs_text_free(&added);
}

// Writes what is inserted before the line, and then the line. Returns the first splice that lies further down.
static const hs_splice *write_line(const hs_spliced_file *file, hs_line line, const hs_splice *next,
                                   const hs_splice *end, hunk *h) {
    for (; next < end && next->line.number == line.number && next->adds_lines; next++)
        write_added(file, next, 1, line.start, line.start, h);
    const hs_splice *first = next;
    while (next < end && next->line.number == line.number)
        next++;
    const hs_lines old = {file->bytes.chars + line.start, line.next - line.start};
    const int count = write_marked(next > first ? '-' : ' ', old, &h->body);
    h->old_count += count;
    if (next > first)
        write_added(file, first, (size_t)(next - first), line.start, line.next, h);
    else
        h->new_count += count;
    return next;
}

static int last_line_of_context(const hs_splice *splice) {
    return splice->line.number + CONTEXT_LINES - (splice->adds_lines ? 1 : 0);
}

// Returns the first splice that is too far down to share the hunk. `shift` is how many lines have been gained so far.
static const hs_splice *write_hunk(const hs_spliced_file *file, const hs_splice *first, int *shift, hs_text *out) {
    const hs_splice *all_end = file->splices.items + file->splices.count, *end = first + 1;
    while (end < all_end && end->line.number - CONTEXT_LINES <= last_line_of_context(end - 1) + 1)
        end++;
    const hs_lines lines = spliced_lines(file);
    const int top = first->line.number > CONTEXT_LINES ? first->line.number - CONTEXT_LINES : 1;
    hunk h = {.body.allocator = file->bytes.allocator};
    for (hs_line line = hs_line_numbered(lines, top); line.number <= last_line_of_context(end - 1);
         line = hs_next_line(lines, line))
        first = write_line(file, line, first, end, &h);
    hs_text_printf(out, "@@ -%d,%d +%d,%d @@\n", top, h.old_count, top + *shift, h.new_count);
    hs_text_append(out, hs_text_chars(&h.body), h.body.length);
    out->failed |= h.body.failed;
    *shift += h.new_count - h.old_count;
    hs_text_free(&h.body);
    return end;
}

static bool needs_escape(char byte) {
    return (unsigned char)byte < ' ' || byte == '"' || byte == '\\' || byte == '\x7f';
}

// As git writes it: in C's quotes if need be, and with a tab to end a name that has a space.
static void write_name(const char *mark, const char *side, const char *path, hs_text *out) {
    bool is_quoted = false;
    for (const char *at = path; *at; at++)
        is_quoted |= needs_escape(*at);
    hs_text_printf(out, "%s %s%s", mark, is_quoted ? "\"" : "", side);
    for (const char *at = path; *at; at++) {
        if (needs_escape(*at))
            hs_text_printf(out, "\\%03o", (unsigned)*at);
        else
            hs_text_append(out, at, 1);
    }
    if (is_quoted)
        hs_text_add(out, "\"");
    hs_text_add(out, strchr(path, ' ') ? "\t\n" : "\n");
}

void hs_write_diff(const hs_spliced_file *file, const char *folder, hs_text *out) {
    hs_text path = {.allocator = file->bytes.allocator}, inside = path;
    hs_text_printf(&inside, "%s/a file there", folder);
    hs_path_relative(&path, hs_text_chars(&inside), file->path);
    write_name("---", "a/", hs_text_chars(&path), out);
    write_name("+++", "b/", hs_text_chars(&path), out);
    out->failed |= path.failed || inside.failed;
    hs_text_free(&inside);
    hs_text_free(&path);
    int shift = 0;
    for (const hs_splice *next = file->splices.items; next && next < file->splices.items + file->splices.count;)
        next = write_hunk(file, next, &shift, out);
}
