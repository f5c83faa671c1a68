// A baseline is a line for each accepted failure. It holds no line numbers or sizes, so that it outlives edits, and
// its paths start from its own folder, so that it works from any other.
#include "reports/check_run.h"

#include "cli/terminal.h"

#include <errno.h>
#include <string.h>

static const char HEADING[] = "hitscope-baseline ";

enum { BASELINE_VERSION = 1 };

static const char *line_for(const char *baseline_path, const checked_file *file, const hs_survey_finding *f,
                            hs_text *line) {
    hs_text relative = {0};
    hs_path_relative(&relative, baseline_path, file->path);
    text_set(line, "%s ", hs_check_name(f->first.check));
    hs_text_quote(line, hs_text_chars(&relative));
    text_add(line, " ");
    hs_text_quote(line, f->node);
    if (f->by) {
        text_add(line, " by ");
        hs_text_quote(line, f->by);
    }
    hs_text_free(&relative);
    return hs_text_chars(line);
}

void write_baseline(const check_run *run, const char *path, hs_text *out) {
    hs_text line = {0};
    hs_text_printf(out, "%s%d\n# Failures that `hitscope check --baseline` accepts. Delete a line once it is fixed.\n",
                   HEADING, BASELINE_VERSION);
    EACH (const checked_file, file, &run->files)
        EACH (const hs_survey_finding, f, &file->survey.findings)
            if (is_failure(f) || is_accepted(f))
                hs_text_printf(out, "%s\n", line_for(path, file, f, &line));
    hs_text_free(&line);
}

void accept_findings(const char *baseline_path, const lookup *accepted, checked_file *file) {
    hs_text line = {0};
    EACH (hs_survey_finding, f, &file->survey.findings) {
        const uint64_t key = hash_string(0, line_for(baseline_path, file, f, &line));
        if (is_failure(f) && lookup_get(accepted, key) != NOT_FOUND) {
            f->first.severity = HS_SEVERITY_NOTE;
            f->first.excuse = HS_EXCUSE_BASELINE;
        }
    }
    hs_text_free(&line);
}

static bool refuse(const char *path, int line, const char *cause) {
    say(stderr, PLAIN, "%s:%d:1: %s\n", path, line, cause);
    return false;
}

static bool starts_with_rule(const char *line) {
    const size_t length = strcspn(line, " ");
    for (hs_check check = 0; check < HS_CHECK_COUNT; check++)
        if (strlen(hs_check_name(check)) == length && strncmp(line, hs_check_name(check), length) == 0)
            return line[length] && line[length + 1] == '"' && line[strlen(line) - 1] == '"';
    return false;
}

static char *trimmed(char *line) {
    line += strncmp(line, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    line += strspn(line, " \t");
    for (size_t length = strlen(line); length > 0 && strchr(" \t\r\n", line[length - 1]);)
        line[--length] = '\0';
    return line;
}

// Lines may end in LF, CRLF or CR. False at the end of the file.
static bool read_line(FILE *file, hs_text *line) {
    hs_text_clear(line);
    hs_text_append(line, "", 0);
    int next = getc(file);
    if (next == EOF)
        return false;
    for (; next != EOF && next != '\n' && next != '\r' && line->length < HS_MAX_FILE_BYTES; next = getc(file))
        hs_text_append(line, &(char){(char)next}, 1);
    if (next == '\r' && (next = getc(file)) != '\n')
        ungetc(next, file);
    if (line->failed)
        die_out_of_memory();
    return true;
}

// The first release wrote characters that reorder text as they are, and not as escapes.
static uint64_t hash_as_written_today(const char *line) {
    hs_text escaped = {0};
    text_add_visible(&escaped, line);
    const uint64_t hash = hash_string(0, hs_text_chars(&escaped));
    hs_text_free(&escaped);
    return hash;
}

static bool read_lines(FILE *file, const char *path, lookup *accepted, hs_text *buffer) {
    bool has_heading = false;
    for (int number = 1; read_line(file, buffer); number++) {
        const char *line = trimmed(buffer->chars);
        if (!line[0] || line[0] == '#')
            continue;
        if (!has_heading && strncmp(line, HEADING, strlen(HEADING)) != 0)
            return refuse(path, number,
                          "this is not a baseline, which is UTF-8 and starts with \"hitscope-baseline 1\"");
        if (!has_heading && strtol(line + strlen(HEADING), NULL, 10) != BASELINE_VERSION)
            return refuse(path, number, "this baseline has a newer format; upgrade hitscope");
        if (has_heading && !starts_with_rule(line))
            return refuse(path, number, "expected a rule, a quoted file and a quoted node");
        has_heading = true;
        lookup_put(accepted, hash_as_written_today(line), 0);
    }
    return has_heading || refuse(path, 1, "this is not a baseline: it is empty");
}

bool read_baseline(const char *path, lookup *accepted) {
    FILE *file = fopen(path, "r");
    if (!file)
        return complain("%s: cannot read the baseline: %s; --write-baseline makes one", path, strerror(errno));
    hs_text buffer = {0};
    const bool read = read_lines(file, path, accepted, &buffer);
    hs_text_free(&buffer);
    fclose(file);
    return read;
}
