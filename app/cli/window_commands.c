#include "cli/commands.h"

exit_status run_window_command(const options *given, media *lender) {
    const window_settings settings = {
        .scene = given->operands.count > 0 ? given->operands.items[0] : "demo",
        .loading = given->loading,
        .size = given->size,
        .has_size = given->has_size,
        .screen = given->screen,
        .scale = given->scale,
        .no_panels = given->no_panels,
        .shown = given->shown,
        .points = given->points.items,
        .point_count = given->points.count,
        .select = given->select,
        .script = given->script,
        .record = given->record,
        .prints_json = given->json,
        .verbose = given->verbose,
    };
    const bool done =
        given->command == COMMAND_SHOT ? write_shot(&settings, given->output, lender) : run_window(&settings, lender);
    return done ? EXIT_DONE : EXIT_BAD;
}
