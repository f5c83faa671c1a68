// Nine-slice pictures: borders that keep their size around a middle that stretches. Drawing and hits share this.
#ifndef HITSCOPE_SLICES_H
#define HITSCOPE_SLICES_H

#include <hitscope/base.h>

// A picture and its rectangle, along one axis.
typedef struct hs_sliced_axis {
    float length;        // of the rectangle, in units
    float pixels;        // of the picture
    float before, after; // the two borders, in pixels
    float pixel_size;    // units to a pixel of a border
} hs_sliced_axis;

enum { HS_SLICE_CUTS = 4 };

// The start, the two inner edges of the borders, and the end.
typedef struct hs_slices {
    float places[HS_SLICE_CUTS]; // in the rectangle, from 0
    float pixels[HS_SLICE_CUTS]; // in the picture, from 0
} hs_slices;

// Borders that do not fit shrink together.
HS_API hs_slices hs_slices_cut(hs_sliced_axis axis);
// The pixel that is shown at a place in the rectangle.
HS_API float hs_slices_pixel_at(const hs_slices *slices, float place);

#endif
