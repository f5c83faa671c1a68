// Findings on standard output, for people or as JSON Lines.
#include "cli/check.h"

#include "cli/json.h"
#include "cli/loading.h"
#include "cli/terminal.h"

#include <string.h>

static void write_size(json *out, const char *key, hs_screen screen) {
    json_vec2(out, key, (hs_vec2){(float)screen.width, (float)screen.height});
}

static void write_finding(json *out, const checked_file *file, const hs_survey_finding *f) {
    json_begin(out, "finding");
    json_string(out, "rule", hs_check_name(f->first.check));
    json_string(out, "file", file->path);
    json_string(out, "node", f->node);
    json_string(out, "by", f->by);
    write_size(out, "size", f->screens.items[0]);
    json_open(out, "sizes", '[');
    EACH (const hs_screen, screen, &f->screens)
        write_size(out, NULL, *screen);
    json_close(out, ']');
    json_string(out, "severity", is_failure(f) ? "failure" : "note");
    if (f->first.excuse != HS_EXCUSE_NONE)
        json_string(out, "excuse", hs_excuse_name(f->first.excuse));
    json_int(out, "line", f->line_in_file);
    json_source(out, "source", f->source);
    if (f->by)
        json_source(out, "by_source", f->by_source);
    json_vec2(out, "at", f->first.point);
    json_string(out, "message", f->message);
    json_string(out, "fix", f->fix);
    if (f->ranges.count > 0) {
        json_open(out, "sweep", '[');
        EACH (const hs_ratio_range, range, &f->ranges) {
            json_open(out, NULL, '{');
            write_size(out, "from", range->from);
            write_size(out, "to", range->to);
            json_close(out, '}');
        }
        json_close(out, ']');
    }
    json_print(out);
}

static void print_finding(const checked_file *file, const hs_survey_finding *f, hs_text *text) {
    const bool in_own_file = strcmp(base_name(f->source.file), base_name(file->path)) == 0 || is_built_in(file->path);
    say(stdout, BOLD, "%s:%d: ", f->source.file[0] ? f->source.file : file->path, f->source.line);
    say(stdout, is_failure(f) ? RED : YELLOW, "%s%s", is_failure(f) ? "" : "note: ", hs_check_name(f->first.check));
    say(stdout, PLAIN, ": %s\n", f->message);
    if (!in_own_file && f->source.file[0])
        say(stdout, DIM, "    in %s:%d\n", file->path, f->line_in_file);
    hs_text_clear(text);
    describe_screens(text, f, file->survey.screen_count);
    say(stdout, DIM, "    at %s\n", hs_text_chars(text));
    hs_text_clear(text);
    describe_ranges(text, f);
    if (text->length > 0)
        say(stdout, DIM, "    sweep: %s\n", hs_text_chars(text));
    if (describe_excuse(f))
        say(stdout, DIM, "    only a note, as %s\n", describe_excuse(f));
    say(stdout, GREEN, "    fix: ");
    say(stdout, PLAIN, "%s", f->fix);
    if (f->by && f->by_source.file[0])
        say(stdout, DIM, " (%s:%d)", f->by_source.file, f->by_source.line);
    putchar('\n');
}

void print_findings(const options *given, const check_run *run, const checked_file *file) {
    json out = {.has_value = false};
    hs_text text = {0};
    EACH (const hs_error, warning, &file->warnings)
        print_error(warning);
    if (file->error)
        print_error(file->error);
    EACH (const hs_survey_finding, f, &file->survey.findings) {
        if (is_reported(run, f) && given->json)
            write_finding(&out, file, f);
        else if (is_reported(run, f))
            print_finding(file, f, &text);
    }
    json_free(&out);
    hs_text_free(&text);
}

void print_totals(const options *given, const check_run *run) {
    const totals *sum = &run->totals;
    const size_t screens = sum->screens;
    if (given->json)
        return;
    if (sum->failures > 0 || (run->shows_notes && sum->notes + sum->accepted > 0))
        putchar('\n');
    if (sum->failures > 0)
        say(stdout, RED, "%zu failure%s", sum->failures, plural(sum->failures));
    else
        say(stdout, sum->unreadable ? PLAIN : GREEN, "No %sfailures", sum->accepted ? "new " : "");
    say(stdout, PLAIN, " in %zu file%s (%zu clickable node%s, %zu size%s).", sum->files, plural(sum->files),
        sum->checked, plural(sum->checked), screens, plural(screens));
    if (sum->accepted > 0)
        say(stdout, PLAIN, " The baseline holds %zu.", sum->accepted);
    if (sum->notes > 0)
        say(stdout, DIM, " %zu note%s%s.", sum->notes, plural(sum->notes),
            run->shows_notes ? "" : "; --verbose shows them");
    if (sum->unreadable > 0)
        say(stdout, RED, " %zu file%s could not be read.", sum->unreadable, plural(sum->unreadable));
    putchar('\n');
    if (sum->portrait_failures > 0 && given->sizes.count == 0 && !given->has_size && !given->sweep)
        say(stdout, DIM,
            "Only portrait screens show %zu of them. If the game has none, name its screens with --sizes.\n",
            sum->portrait_failures);
}
