// `hitscope check`: the files, what was found in each, and the reports made from that.
#ifndef APP_CHECK_CHECK_H
#define APP_CHECK_CHECK_H

#include "check/survey.h"
#include "cli/options.h"
#include "support/lookup.h"

typedef struct checked_file {
    char *path;
    survey survey;
    hs_error *error; // null unless it could not be checked
    LIST(hs_error) warnings;
} checked_file;

typedef LIST(checked_file) file_list;

typedef struct totals {
    size_t files, handlers, failures, notes, accepted, unreadable;
    size_t portrait_failures; // those that no landscape screen shows
} totals;

typedef struct check_run {
    const options *given;
    survey_plan plan;
    file_list files;
    totals totals;
} check_run;

// Lists each file once, with the scenes and prefabs under each folder, in an order that is always the same.
void list_files(const string_list *paths, file_list *files);

void print_findings(const check_run *run, const checked_file *file);
void print_totals(const check_run *run);
void write_junit(const check_run *run, hs_text *out);
void write_html(const check_run *run, hs_text *out);

// Prints the error, and returns false, if it cannot be read.
bool read_baseline(const char *path, lookup *accepted);
void accept_findings(const char *baseline_path, const lookup *accepted, checked_file *file);
void write_baseline(const check_run *run, const char *path, hs_text *out);

// Notes are shown only on request.
static inline bool is_reported(const check_run *run, const finding *f) {
    return is_failure(f) || run->given->verbose;
}

static inline size_t count_failures(const checked_file *file) {
    size_t count = 0;
    EACH (const finding, f, &file->survey.findings)
        count += is_failure(f);
    return count;
}

#endif
