// The window's contents: its regions, the state of its panels, and one frame of all of them.
#ifndef APP_WINDOW_APP_H
#define APP_WINDOW_APP_H

#include "check/survey.h"
#include "render/outline.h"
#include "render/scene.h"
#include "ui/ui.h"
#include "window/session.h"

// In points. A region that is not shown has no width.
typedef struct regions {
    rect toolbar, tree, stage, side, bottom;
} regions;

typedef enum side_tab { TAB_HITS, TAB_NODES, TAB_PROPERTIES, TAB_FINDINGS } side_tab;

// The edges of the selected rectangle that a drag moves, as bits by hs_side.
typedef struct edge_drag {
    unsigned edges; // 0 when there is no drag
    bool started;   // the pointer has gone far enough for it to count
    hs_node node;
    hs_vec2 from; // in the window
    hs_vec2 from_in_parent, moved;
    char *before;
} edge_drag;

typedef struct stage_view {
    hs_screen screen;       // a width of 0 follows the stage
    bool screen_was_chosen; // by the user, so it outlasts the scene
    frame frame;
    float held_zoom;        // while the screen's corner is dragged
    hs_vec2 corner_pointer; // where that drag last was
    hs_vec2 last_pointer;
    bool has_pointer;
    unsigned buttons_down; // in the scene, as bits by hs_button
    edge_drag drag;
    rect guide_labels[HS_SIDE_COUNT];
    bool shows_hit_map, shows_targets, shows_orbit;
    hs_draw_list list;
} stage_view;

typedef struct hit_map {
    GLuint texture;
    int width, height, stride;
    LIST(uint32_t) winners;
    LIST(hs_color) colors;
    uint64_t revision, version;
} hit_map;

typedef struct orbit_view {
    uint64_t placed_for; // 1 + the load that it was fitted to
    vec3s focus;
    float yaw, pitch, distance;
    float depth;      // how far ahead of the main camera the scene lies
    int dragged_with; // an SDL button
    hs_vec2 last_pointer;
    hs_draw_list list;
} orbit_view;

typedef struct tree_row {
    hs_node node;
    int level;
} tree_row;

typedef struct tree_view {
    LIST(tree_row) rows;
    lookup opened; // by serial: 1 or 0, for those opened or shut by hand
    hs_text search;
    scroller scroll;
    hs_node revealed;
    uint64_t built_for, loads;
} tree_view;

typedef struct log_view {
    bool shows_timeline;
    bool hides[4]; // Enter, Stay, Exit, pointer events
    hs_text filter;
    scroller scroll, timeline_scroll;
    LIST(size_t) rows;
} log_view;

typedef struct findings_view {
    survey survey;
    uint64_t version; // 1 + the session's when it was made
    size_t chosen;    // 1 + its place
    size_t size;      // which of its screens is shown
    bool shows_notes;
    scroller scroll;
    float height;
} findings_view;

typedef enum dialog_kind {
    DIALOG_NONE,
    DIALOG_KEYS,
    DIALOG_OPEN,
    DIALOG_ADD,
    DIALOG_SAVE_AS,
    DIALOG_REPLACE,
    DIALOG_UNSAVED,
} dialog_kind;

// What is waiting on the answer about unsaved edits.
typedef enum intent { INTENT_NONE, INTENT_QUIT, INTENT_OPEN, INTENT_RELOAD } intent;

typedef struct dialog {
    dialog_kind kind;
    bool is_new;   // its entry has yet to take the keyboard
    bool is_typed; // the path is no longer the one that was suggested
    hs_text path;
    hs_text remark; // under the path: its completions, or what is wrong with it
    bool remark_is_error;
    intent intent;
    char *scene_to_open;
} dialog;

typedef struct app {
    session session;
    painter painter;
    shape_renderer shapes;
    ui ui;
    regions regions;
    bool hides_panels, is_picture, wants_to_quit;
    float side_width, tree_width, bottom_height; // 0 until one is dragged
    int slowness;                                // time runs at 1 / 2^slowness
    side_tab tab;
    stage_view stage;
    hit_map hit_map;
    orbit_view orbit;
    tree_view tree;
    log_view log;
    findings_view findings;
    dialog dialog;
    scroller hits_scroll, properties_scroll;
    float hits_height, properties_height; // of their contents, as last drawn
    hs_node pointed_at;                   // in a panel, to be shown on the stage
    int choosing_target;                  // 1 + the hs_side whose target the next selection becomes
    uint64_t seen_loads, seen_openings, seen_notices;
    double now, notice_until; // in seconds
    rect notice_area;
    hs_text text; // scratch
} app;

// The scene's screen in a window of that size, before anything is dragged.
hs_screen first_screen(const options *given, float width, float height);
// Needs an OpenGL context, and a session that is open. Close it either way.
bool app_start(app *a);
// Applies --at and --select.
bool app_apply_flags(app *a);
void app_close(app *a);
// Takes the frame's input, lets `seconds` pass, and draws. The size is in pixels.
void app_frame(app *a, int width, int height, float scale, double seconds);
// Whether the next frame would differ even with no input.
bool app_is_moving(const app *a);

// Selects a node by name: from the tree, a list or the log.
void choose_node(app *a, hs_node node);
void set_screen(app *a, hs_screen screen);
void copy_to_clipboard(app *a, const char *text, const char *what);
void copy_path(app *a);
void copy_report(app *a);
void toggle_pause(app *a);
void step_once(app *a);
void reset_scene(app *a);
void handle_keys(app *a);
void draw_key_list(ui *u, rect area);
float key_list_height(void);

// These ask first if edits would be lost.
void request(app *a, intent what, const char *scene);
void request_save(app *a);
void open_dialog(app *a, dialog_kind kind);
// Opens it, or adds it while the dialog for that is open.
void take_dropped_file(app *a, const char *path);
void draw_dialog(app *a);
void draw_notices(app *a);

void draw_toolbar(app *a, rect area);
void draw_hits_panel(app *a, rect area);
// Draws the selected node's sentence at the foot of the panel, and takes that much off it.
void cut_explanation(app *a, rect *panel);
void draw_tree_panel(app *a, rect area);
void draw_properties_panel(app *a, rect area);
// Returns its height, which is 0 for a node that cannot be anchored.
float draw_anchor_editor(app *a, rect area);
void draw_findings_panel(app *a, rect area);
void draw_log_panel(app *a, rect area);
void draw_timeline(app *a, rect area);
void choose_log_entry(app *a, const log_entry *entry);
bool is_chosen_entry(const app *a, const log_entry *entry);
hs_color exit_color(hs_exit_reason reason);
hs_color raycaster_color(const char *name);

void fit_screen(app *a);
void handle_stage_input(app *a);
void draw_stage(app *a);
void draw_marks(app *a);
void draw_targets(app *a);
void paint_outline(painter *p, frame f, const outline *shape, float thickness, hs_color line, hs_color fill);
// Outlines the node's rectangle or all of its colliders. `view` is null for the one that sees it.
void outline_node(app *a, frame f, hs_node node, const hs_view *view, float thickness, hs_color line, hs_color fill);
// A label on the stage, kept inside it. Returns where it is.
rect paint_tag(app *a, hs_vec2 center, hs_color color, const char *text);
void draw_hit_map(app *a);
void free_hit_map(hit_map *map);
void handle_orbit_input(app *a);
void draw_orbit(app *a);

// True if the pointer's input was taken.
bool handle_edge_drag(app *a);
void draw_anchor_guides(app *a);
void switch_reference(app *a, hs_side side, float relative);
// A null target frees the edge.
void switch_target(app *a, hs_side side, hs_node target);
void switch_update_mode(app *a, hs_anchor_update update);

#endif
