// What stands in for the outline that Unity traces round a sprite's pixels.
#ifndef HS_UNITY_CONVERT_SILHOUETTES_H
#define HS_UNITY_CONVERT_SILHOUETTES_H

#include "unity/importer.h"

// In pixels from the middle of the sprite.
typedef struct hs_silhouette {
    bool is_empty;
    hs_box box;
    hs_path2d hull; // has no points if the box is near enough
} hs_silhouette;

// The convex outline of the sprite's solid pixels, kept in `arena`. If they cannot be read, it is the whole sprite.
hs_status hs_find_silhouette(const hs_importer *importer, const hs_unity_sprite *sprite, hs_arena *arena,
                             hs_silhouette *out);

#endif
