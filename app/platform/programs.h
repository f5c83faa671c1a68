// Running another program.
#ifndef APP_PLATFORM_PROGRAMS_H
#define APP_PLATFORM_PROGRAMS_H

#include <hitscope/base.h>

enum { NOT_STARTED = -1 };

// Looks for `words[0]` on the PATH, and runs it with no shell and no input. `words` ends with null. Writes over
// `output` and `errors` what it prints. Returns its exit status, or NOT_STARTED with the cause in `errors`.
int run_program(const char *const *words, hs_text *output, hs_text *errors);

#endif
