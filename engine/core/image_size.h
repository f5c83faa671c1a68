#ifndef HS_CORE_IMAGE_SIZE_H
#define HS_CORE_IMAGE_SIZE_H

#include <hitscope/geometry.h>

// The pixels of a PNG, JPEG, GIF, PSD, BMP or TGA, from its header. Zero if it is none of them, or cannot be read.
hs_vec2 hs_image_file_size(const char *path);

#endif
