// What a patch does to one file: a few splices, each of which replaces part of a line or inserts whole lines.
#ifndef HS_UNITY_PATCH_SPLICES_H
#define HS_UNITY_PATCH_SPLICES_H

#include "core/text.h"
#include "unity/patch/lines.h"

#include <hitscope/fixes.h>

typedef struct hs_splice {
    hs_line line;      // that holds it, or before which it is inserted
    size_t start, end; // the bytes that it removes
    size_t text;       // where its own text starts in `texts`, which ends each with a NUL
    bool adds_lines;
} hs_splice;

typedef struct hs_spliced_file {
    const char *path;
    hs_text bytes, texts;
    HS_ARRAY(hs_splice) splices; // from the top down
} hs_spliced_file;

// Reads the file, and finds the splices of the fixes that go to it. Free it even if this fails.
hs_status hs_splice_file(const hs_fix_list *fixes, const char *path, hs_spliced_file *out, hs_error *error);
void hs_spliced_file_free(hs_spliced_file *file);
// Appends the bytes from `start` to `end`, with `count` splices that lie among them made.
void hs_write_spliced(const hs_spliced_file *file, const hs_splice *splices, size_t count, size_t start, size_t end,
                      hs_text *out);
// Appends the file's part of a unified diff, with its path as seen from the folder.
void hs_write_diff(const hs_spliced_file *file, const char *folder, hs_text *out);

static inline hs_lines spliced_lines(const hs_spliced_file *file) {
    return (hs_lines){hs_text_chars(&file->bytes), file->bytes.length};
}

#endif
