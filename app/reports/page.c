#include "reports/page.h"

#include "media/assets.h"
#include "reports/sprites.h"
#include "support/strings.h"

void begin_page(hs_text *out, const char *command) {
    hs_text_printf(out,
                   "<!doctype html>\n<html lang='en'><head><meta charset='utf-8'>"
                   "<meta name='viewport' content='width=device-width, initial-scale=1'>"
                   "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; img-src data:; style-src "
                   "'unsafe-inline'\">"
                   "<title>hitscope %s</title><style>\n%s</style></head><body><main>\n",
                   command, find_asset("report/page.css")->bytes);
}

void end_page(hs_text *out) {
    text_add(out, "</main>");
    write_sprites(out);
    text_add(out, "</body></html>\n");
}

void write_element(hs_text *out, const char *tag, const char *style, const char *text) {
    hs_text_printf(out, "<%s class='%s'>", tag, style);
    text_add_markup(out, text);
    hs_text_printf(out, "</%s>", tag);
}

void write_fact(hs_text *out, const char *term, const char *style, const char *text) {
    hs_text_printf(out, "<dt>%s</dt>", term);
    write_element(out, "dd", style, text);
}

// A backslash escapes a slash in a name.
const char *last_name(const char *path) {
    const char *name = path;
    for (const char *at = path; *at; at += at[0] == '\\' && at[1] ? 2 : 1)
        name = *at == '/' ? at + 1 : name;
    return name;
}
