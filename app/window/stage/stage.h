// The stage: where the scene's screen sits in the window, and what the pointer does on it.
#ifndef APP_WINDOW_STAGE_STAGE_H
#define APP_WINDOW_STAGE_STAGE_H

#include "render/culling.h"
#include "window/app.h"
#include "window/stage/carry.h"
#include "window/stage/lens.h"
#include "window/stage/pairs.h"

// In points.
enum { STAGE_MARGIN = 16, DRAG_THRESHOLD = 5 };

// The edges of the selected rectangle that a drag moves, as bits by hs_side.
typedef struct edge_drag {
    unsigned edges; // 0 when there is no drag
    bool started;   // the pointer has gone far enough for it to count
    hs_node node;
    hs_vec2 from; // in the window
    hs_vec2 from_in_parent, moved;
    char *before;
} edge_drag;

struct stage_view {
    hs_screen screen;       // a width of 0 follows the stage
    bool screen_was_chosen; // by the user, so it outlasts the scene
    frame frame;
    lens lens;
    float held_zoom;        // while the screen's corner is dragged
    hs_vec2 corner_pointer; // where that drag last was
    hs_vec2 last_pointer;
    bool has_pointer;
    unsigned buttons_down; // in the scene, as bits by hs_button
    edge_drag drag;
    carry carry;
    pair_list overlaps;  // of the held node
    pair_list partners;  // scratch
    int choosing_target; // 1 + the hs_side whose target the next selection becomes
    rect guide_labels[HS_SIDE_COUNT];
    bool shows_hit_map, shows_targets, shows_orbit;
    hs_draw_list list;
    culled_list culled;
};

stage_view *stage_view_create(void);
void stage_view_destroy(stage_view *stage);
// Lets go of whatever the pointer held in a world that has been replaced.
void stage_forget_world(stage_view *stage);

void set_screen(app *a, hs_screen screen);
void fit_screen(app *a);
// The part of the window in which the world is drawn: the screen, or through the lens the whole stage.
rect visible_world(const app *a);
// Whether a notice or a button lies over the stage there.
bool is_on_stage_control(const app *a, hs_vec2 point);
void handle_stage_input(app *a);
void draw_stage(app *a);

#endif
