// Small pictures from `shot`, and their pixels. The last 32 are kept.
#ifndef TESTS_SUPPORT_SHOTS_H
#define TESTS_SUPPORT_SHOTS_H

#include "support/programs.h"

enum { SHOT_WIDTH = 320, SHOT_HEIGHT = 240 };

typedef struct shot {
    const uint8_t *pixels;
    const char *err;
} shot;

// Writes a scene with these children of an overlay canvas, on black, and returns its path.
const char *write_ui_scene(const char *children);
// Writes a scratch PNG whose left and right halves have these colours, and returns its path.
const char *write_png(const char *name, int width, int height, hs_color left, hs_color right);

shot shoot_scene(const char *path, const char *flags);
// Fails on any warning.
shot shoot_ui(const char *children);

// Points are in pixels from the middle of the screen, with y up.
// As in "ff8000".
const char *color_at(shot taken, int x, int y);
// The box around every pixel of that colour; all zeros if there is none.
hs_box box_of_color(shot taken, const char *color);

#endif
