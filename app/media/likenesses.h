// Pictures in the manner of the sprites that are built into Unity, which no project holds as files. They go by names
// that media/images.h takes in place of a path.
#ifndef APP_MEDIA_LIKENESSES_H
#define APP_MEDIA_LIKENESSES_H

#include "media/images.h"

#include <hitscope/components.h>

// The picture with a file, a region and a border that can be drawn, if it is a likeness; otherwise as it is.
hs_picture with_likeness(hs_picture picture);
// False if the name is not that of a likeness.
bool draw_likeness(const char *name, bool with_pixels, bitmap *out);

#endif
