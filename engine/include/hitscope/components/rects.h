// uGUI's rectangles and auto layout. <hitscope/components.h> has the rules that all components share.
#ifndef HITSCOPE_COMPONENTS_RECTS_H
#define HITSCOPE_COMPONENTS_RECTS_H

#include <hitscope/world.h>

typedef struct hs_rect {
    bool enabled;
    hs_vec2 anchor_min, anchor_max, pivot, anchored_position, size_delta;
} hs_rect;

HS_API hs_rect hs_rect_defaults(void);
HS_API hs_status hs_node_get_rect(const hs_world *world, hs_node node, hs_rect *out);
HS_API hs_status hs_node_set_rect(hs_world *world, hs_node node, const hs_rect *value);

typedef enum hs_direction { HS_HORIZONTAL, HS_VERTICAL } hs_direction;

typedef enum hs_align {
    HS_UPPER_LEFT,
    HS_UPPER_CENTER,
    HS_UPPER_RIGHT,
    HS_MIDDLE_LEFT,
    HS_MIDDLE_CENTER,
    HS_MIDDLE_RIGHT,
    HS_LOWER_LEFT,
    HS_LOWER_CENTER,
    HS_LOWER_RIGHT,
} hs_align;

typedef struct hs_stack {
    bool enabled;
    bool reverse;
    bool control_size[2], expand[2], use_scale[2]; // by hs_direction
    hs_direction direction;
    hs_align align;
    hs_box padding;
    float spacing;
} hs_stack;

HS_API hs_stack hs_stack_defaults(void);
HS_API hs_status hs_node_get_stack(const hs_world *world, hs_node node, hs_stack *out);
HS_API hs_status hs_node_set_stack(hs_world *world, hs_node node, const hs_stack *value);

typedef enum hs_corner {
    HS_CORNER_UPPER_LEFT,
    HS_CORNER_UPPER_RIGHT,
    HS_CORNER_LOWER_LEFT,
    HS_CORNER_LOWER_RIGHT,
} hs_corner;

typedef struct hs_grid {
    bool enabled;
    hs_vec2 cell_size, spacing;
    hs_box padding;
    hs_align align;
    hs_corner start_corner;
    hs_direction start_axis;
    int columns, rows; // 0 for as many as fit; at most one may be set
} hs_grid;

HS_API hs_grid hs_grid_defaults(void);
HS_API hs_status hs_node_get_grid(const hs_world *world, hs_node node, hs_grid *out);
HS_API hs_status hs_node_set_grid(hs_world *world, hs_node node, const hs_grid *value);

typedef struct hs_layout_element {
    bool enabled;
    bool ignore;
    hs_vec2 min, preferred, flexible; // negative: not set
    int priority;
} hs_layout_element;

HS_API hs_layout_element hs_layout_element_defaults(void);
HS_API hs_status hs_node_get_layout_element(const hs_world *world, hs_node node, hs_layout_element *out);
HS_API hs_status hs_node_set_layout_element(hs_world *world, hs_node node, const hs_layout_element *value);

typedef enum hs_fit { HS_FIT_NONE, HS_FIT_MIN, HS_FIT_PREFERRED } hs_fit;

typedef struct hs_size_fitter {
    bool enabled;
    hs_fit horizontal, vertical;
} hs_size_fitter;

HS_API hs_size_fitter hs_size_fitter_defaults(void);
HS_API hs_status hs_node_get_size_fitter(const hs_world *world, hs_node node, hs_size_fitter *out);
HS_API hs_status hs_node_set_size_fitter(hs_world *world, hs_node node, const hs_size_fitter *value);

typedef enum hs_aspect_mode {
    HS_ASPECT_FIT,
    HS_ASPECT_ENVELOPE,
    HS_ASPECT_WIDTH_CONTROLS_HEIGHT,
    HS_ASPECT_HEIGHT_CONTROLS_WIDTH,
} hs_aspect_mode;

typedef struct hs_aspect_fitter {
    bool enabled;
    hs_aspect_mode mode;
    float ratio; // width / height
} hs_aspect_fitter;

HS_API hs_aspect_fitter hs_aspect_fitter_defaults(void);
HS_API hs_status hs_node_get_aspect_fitter(const hs_world *world, hs_node node, hs_aspect_fitter *out);
HS_API hs_status hs_node_set_aspect_fitter(hs_world *world, hs_node node, const hs_aspect_fitter *value);

typedef enum hs_bar_visibility { HS_BAR_PERMANENT, HS_BAR_AUTO_HIDE, HS_BAR_EXPAND_VIEWPORT } hs_bar_visibility;

typedef struct hs_scroll_bar {
    hs_node node, handle;
    hs_bar_visibility visibility;
    float spacing;
    bool reverse; // runs right to left, or top to bottom
} hs_scroll_bar;

// A ScrollRect at rest: it holds its content in bounds, and sizes its viewport and its bars' handles.
typedef struct hs_scroll_view {
    bool enabled;
    bool scrolls[2]; // by hs_direction
    bool clamp;
    hs_node content;
    hs_node viewport; // null for the node itself
    hs_scroll_bar horizontal_bar, vertical_bar;
} hs_scroll_view;

HS_API hs_scroll_view hs_scroll_view_defaults(void);
HS_API hs_status hs_node_get_scroll_view(const hs_world *world, hs_node node, hs_scroll_view *out);
HS_API hs_status hs_node_set_scroll_view(hs_world *world, hs_node node, const hs_scroll_view *value);

#endif
