// The window's contents: its regions, what its parts share, and one frame of all of them.
// Each part keeps its own state, behind its own header.
#ifndef APP_WINDOW_APP_H
#define APP_WINDOW_APP_H

#include "render/scene.h"
#include "ui/ui.h"
#include "window/session/session.h"

// In points. A region that is not shown has no width.
typedef struct regions {
    rect toolbar, tree, versions, stage, strip, side, bottom;
} regions;

typedef enum side_tab { TAB_HITS, TAB_NODES, TAB_PROPERTIES, TAB_FINDINGS, TAB_CHANGES } side_tab;

typedef struct stage_view stage_view;
typedef struct hit_map hit_map;
typedef struct orbit_view orbit_view;
typedef struct tree_view tree_view;
typedef struct hits_view hits_view;
typedef struct properties_view properties_view;
typedef struct card_view card_view;
typedef struct pair_card pair_card;
typedef struct findings_view findings_view;
typedef struct changes_view changes_view;
typedef struct log_view log_view;
typedef struct notices_view notices_view;
typedef struct dialog dialog;
typedef struct project project;
typedef struct explorer explorer;
typedef struct strip_view strip_view;
typedef struct offers_view offers_view;
typedef struct browser_view browser_view;

typedef struct app {
    task_pool tasks;
    session session;
    painter painter;
    shape_renderer shapes;
    ui ui;
    regions regions;
    bool hides_panels, shows_browser, shows_strip, is_picture, wants_to_quit;
    float side_width, tree_width, bottom_height; // 0 until one is dragged
    int slowness;                                // time runs at 1 / 2^slowness
    side_tab tab;
    hs_node pointed_at; // in a panel, to be shown on the stage
    uint64_t seen_loads, seen_openings, seen_flips;
    double now;   // in seconds
    hs_text text; // scratch

    stage_view *stage;
    hit_map *hit_map;
    orbit_view *orbit;
    tree_view *tree;
    hits_view *hits;
    properties_view *properties;
    card_view *card;
    pair_card *pair_card;
    findings_view *findings;
    changes_view *changes;
    log_view *log;
    notices_view *notices;
    dialog *dialog;
    project *project;
    browser_view *browser;
    explorer *explorer;
    strip_view *strip;
    offers_view *offers;
} app;

// The scene's screen in a window of that size, before anything is dragged.
hs_screen first_screen(const window_settings *given);
// Needs an OpenGL context, and a session that is open. Close it either way.
bool app_start(app *a);
// Picks at the points of the settings, and selects their node.
bool app_apply_settings(app *a);
// Closes the session too, and waits for the workers. False if the recording could not be written whole.
bool app_close(app *a);
// Takes what the workers have ready. It may draw, so it goes between frames. True if the next frame would differ.
bool app_tend(app *a);
// Whether any work is under way whose result the window would show.
bool app_is_busy(const app *a);
// Takes the frame's input, lets `seconds` pass, and draws. The size is in pixels.
void app_frame(app *a, int width, int height, float scale, double seconds);
// Whether the next frame would differ even with no input.
bool app_is_moving(const app *a);

#endif
