// The command line.
#ifndef APP_CLI_OPTIONS_H
#define APP_CLI_OPTIONS_H

#include "support/list.h"

#include <hitscope/hitscope.h>

typedef enum exit_status { EXIT_DONE, EXIT_FOUND, EXIT_BAD } exit_status;

typedef enum command {
    COMMAND_WINDOW,
    COMMAND_SHOT,
    COMMAND_PICK,
    COMMAND_LAYOUT,
    COMMAND_PLAY,
    COMMAND_TREE,
    COMMAND_CONVERT,
    COMMAND_CHECK,
    COMMAND_COUNT
} command;

typedef LIST(hs_screen) screen_list;

typedef struct options {
    command command;
    bool help, version;
    string_list operands;

    // For loading a scene.
    hs_screen size;
    bool has_size, has_ordering;
    hs_ordering ordering;
    const char *project;
    hs_project_cache *cache; // no flag: `check` gives each of its threads one
    string_list added, activated;

    bool json, verbose;
    const char *output;
    LIST(hs_vec2) points;
    string_list why;

    // For the window and `shot`.
    bool no_panels;
    const char *record, *script, *select;
    string_list shown;
    hs_screen screen; // a width of 0 follows the window
    float scale;      // 0 asks the display

    // For `check`.
    screen_list sizes;
    hs_audit_def audit;
    bool sweep;
    const char *junit, *html, *baseline, *write_baseline;
    int jobs;
} options;

// Prints what is wrong, and returns false, on bad usage. Free the options either way.
bool parse_options(int count, char **words, options *out);
void free_options(options *parsed);
// "WxH", or the name of a preset.
bool parse_screen(const char *text, hs_screen *out);
bool is_shown(const options *parsed, const char *view);

const char *command_name(command which);
void print_help(command which);

#endif
