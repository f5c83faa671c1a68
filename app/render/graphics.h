// One quad of the draw list: its clips, its picture, its label and their outline and shadow.
#ifndef APP_RENDER_GRAPHICS_H
#define APP_RENDER_GRAPHICS_H

#include "render/painter.h"

// A mask's shape is drawn into the stencil under a number of its own, which spares clearing it for the next. Start
// each pass from all zeros.
typedef struct mask_stencil {
    const hs_draw_clip *current; // null while the stencil is off
    int number;
} mask_stencil;

// `clip` is a rectangle of the window.
void paint_graphic(painter *p, mask_stencil *masks, const hs_draw_list *list, const hs_draw_item *item, mat4s to_clip,
                   rect clip);
// Call it before drawing anything else.
void stop_masking(painter *p, mask_stencil *masks);

#endif
