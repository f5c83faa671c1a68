// The scene's glyphs as coverage, at whatever size they are drawn: from a font file through FreeType, or resampled from
// the distance field of a TextMeshPro atlas. For one thread at a time.
#ifndef APP_MEDIA_GLYPHS_H
#define APP_MEDIA_GLYPHS_H

#include "media/fonts.h"

#include <hitscope/glyphs.h>

enum { LARGEST_GLYPH_SIDE = 2040 };

typedef struct glyph_files glyph_files;

typedef struct glyph_picture {
    int width, height;
    int left, top;     // from the pen, in pixels, with y up
    uint8_t *coverage; // in rows from the top down; the caller frees it
} glyph_picture;

glyph_files *glyph_files_create(void);
// Null is ignored.
void glyph_files_destroy(glyph_files *files);

// `size` is the pixels in an em, and `shift` the fraction of a pixel by which the pen lies to the right. A file that
// cannot be read costs one warning, and a font of the system stands in. The picture may be empty.
glyph_picture render_glyph(glyph_files *files, fonts *system, const hs_draw_glyph *glyph, float size, float shift);

#endif
