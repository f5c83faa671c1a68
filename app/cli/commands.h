// The commands. Each prints its own errors.
#ifndef APP_CLI_COMMANDS_H
#define APP_CLI_COMMANDS_H

#include "cli/loading.h"
#include "cli/reports.h"

// `pick`, `layout`, `play`, `tree` and `convert`, which each load one scene and report on it.
exit_status run_scene_command(const options *given, media *lender);
exit_status run_check(const options *given, media *lender);
exit_status run_shot(const options *given, media *lender);
exit_status run_window(const options *given, media *lender);

bool play_script(hs_world *world, const char *path, const hs_script_listener *listener);

#endif
