// `hitscope fix`, and fixes in other commands' records.
#ifndef APP_CLI_FIX_H
#define APP_CLI_FIX_H

#include "cli/json.h"
#include "cli/options.h"

#include <hitscope/fixes.h>

exit_status run_fix(const options *given, hs_world *world);
// Adds the key "fixes".
void json_fixes(json *out, const hs_world *world, const hs_fix_list *fixes);

#endif
