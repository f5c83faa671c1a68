// The parts of an HTML page that `check` and `diff` share. Each appends.
#ifndef APP_REPORTS_PAGE_H
#define APP_REPORTS_PAGE_H

#include <hitscope/base.h>

// `command` is "check" or "diff".
void begin_page(hs_text *out, const char *command);
void end_page(hs_text *out);
// `text` stays text.
void write_element(hs_text *out, const char *tag, const char *style, const char *text);
// One row of a <dl>.
void write_fact(hs_text *out, const char *term, const char *style, const char *text);
// The last name of a node's path.
const char *last_name(const char *path);

#endif
