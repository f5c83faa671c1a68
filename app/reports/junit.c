// The JUnit report: a suite for each file, and a case for each failure.
#include "reports/check_run.h"

#include "cli/terminal.h"

static void write_attribute(hs_text *out, const char *name, const char *value) {
    hs_text_printf(out, " %s=\"", name);
    text_add_markup(out, value);
    text_add(out, "\"");
}

static void open_case(hs_text *out, const checked_file *file, const char *name) {
    text_add(out, "    <testcase");
    write_attribute(out, "classname", file->path);
    write_attribute(out, "name", name);
}

static void write_failure(const checked_file *file, const hs_survey_finding *f, hs_text *out, hs_text *text) {
    open_case(
        out, file,
        text_set(text, "%s: %s%s%s", hs_check_name(f->first.check), f->node, f->by ? " by " : "", f->by ? f->by : ""));
    write_attribute(out, "file", f->source.file);
    hs_text_printf(out, " line=\"%d\">\n      <failure", f->source.line);
    write_attribute(out, "type", hs_check_name(f->first.check));
    write_attribute(out, "message", f->message);
    text_add(out, ">");
    text_set(text, "%s:%d: at ", f->source.file, f->source.line);
    describe_screens(text, f, file->survey.screen_count);
    text_add(text, f->ranges.count ? "; " : "");
    describe_ranges(text, f);
    hs_text_printf(text, ". %s", f->fix);
    text_add_markup(out, hs_text_chars(text));
    text_add(out, "</failure>\n    </testcase>\n");
}

// A clean file gets one case that passes, and an unreadable one a case with an error.
static size_t count_cases(const checked_file *file) {
    return count_failures(file) + (file->error || count_failures(file) == 0);
}

static void write_suite(const checked_file *file, hs_text *out, hs_text *text) {
    text_add(out, "  <testsuite");
    write_attribute(out, "name", file->path);
    hs_text_printf(out, " tests=\"%zu\" failures=\"%zu\" errors=\"%d\">\n", count_cases(file), count_failures(file),
                   file->error != NULL);
    EACH (const hs_survey_finding, f, &file->survey.findings)
        if (is_failure(f))
            write_failure(file, f, out, text);
    if (file->error) {
        open_case(out, file, "loads");
        text_add(out, ">\n      <error");
        hs_text_clear(text);
        describe_error(text, file->error);
        write_attribute(out, "message", hs_text_chars(text));
        text_add(out, "/>\n    </testcase>\n");
    } else if (count_failures(file) == 0) {
        open_case(out, file, "every button can be clicked");
        text_add(out, "/>\n");
    }
    text_add(out, "  </testsuite>\n");
}

void write_junit(const check_run *run, hs_text *out) {
    hs_text text = {0};
    size_t cases = 0;
    EACH (const checked_file, file, &run->files)
        cases += count_cases(file);
    hs_text_printf(out,
                   "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"hitscope check\" tests=\"%zu\" "
                   "failures=\"%zu\" errors=\"%zu\">\n",
                   cases, run->totals.failures, run->totals.unreadable);
    EACH (const checked_file, file, &run->files)
        write_suite(file, out, &text);
    text_add(out, "</testsuites>\n");
    hs_text_free(&text);
}
