// What changes only how a graphic is drawn. <hitscope/components.h> has the rules that all components share.
#ifndef HITSCOPE_COMPONENTS_LOOKS_H
#define HITSCOPE_COMPONENTS_LOOKS_H

#include <hitscope/components/graphics.h>

// Copies of the graphic in another colour, behind it: one for a shadow, and four, to each corner, for an outline.
typedef struct hs_effects {
    bool enabled;
    hs_color shadow, outline;              // clear, the default, for none
    hs_vec2 shadow_offset, outline_offset; // in units, with y up; default: 1 to the right and 1 down
} hs_effects;

HS_API hs_effects hs_effects_defaults(void);
HS_API hs_status hs_node_get_effects(const hs_world *world, hs_node node, hs_effects *out);
HS_API hs_status hs_node_set_effects(hs_world *world, hs_node node, const hs_effects *value);

typedef struct hs_state_look {
    hs_color tint;    // multiplies the graphic's colour; default: white
    const char *file; // an image in place of the graphic's own; may be null
    hs_area region;   // of that image, as in hs_picture
    hs_box border;
} hs_state_look;

// Shows the state of a control on the node's graphic.
typedef struct hs_state_looks {
    bool enabled;
    hs_node control; // null for the node itself
    hs_state_look normal, hovered, pressed, locked;
} hs_state_looks;

HS_API hs_state_looks hs_state_looks_defaults(void);
HS_API hs_status hs_node_get_state_looks(const hs_world *world, hs_node node, hs_state_looks *out);
HS_API hs_status hs_node_set_state_looks(hs_world *world, hs_node node, const hs_state_looks *value);

#endif
