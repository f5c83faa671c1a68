// Image files: PNG, JPEG, TGA, GIF, BMP, and the merged picture of a PSD. Nothing here is kept, so any thread may call.
#ifndef APP_MEDIA_IMAGES_H
#define APP_MEDIA_IMAGES_H

#include <hitscope/world.h>

// Rows of RGBA bytes from the top down, which their holder frees with free().
typedef struct bitmap {
    int width, height;
    uint8_t *pixels;
} bitmap;

// These two return null, or why they could not, as in "it is not a file".
// Reads only the header, and leaves the pixels null.
const char *read_image_size(const char *path, bitmap *out);
const char *read_image(const char *path, bitmap *out);

// A copy of a part, in pixels from the top left, with each square of `factor` pixels a side averaged into one. Its
// colours are multiplied by their alpha.
bitmap reduced_bitmap(const bitmap *whole, hs_area part, int factor);

// Appends the image, encoded as a PNG. False if that fails.
bool encode_png(const hs_image *image, hs_text *out);

#endif
