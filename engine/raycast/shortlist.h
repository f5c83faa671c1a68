// Spares a pick the canvases that have nothing near its point, in a scene with many of them.
//
// Canvases that are seen through one camera share a ray, and so make a band, with an index of the bounds round each
// one's graphics. A canvas whose bounds the ray misses would add no hit, so leaving it out changes no answer.
#ifndef HS_RAYCAST_SHORTLIST_H
#define HS_RAYCAST_SHORTLIST_H

#include "geometry/index.h"

enum { HS_MOST_BANDS = 8, HS_LONGEST_SHORTLIST = 256 };

typedef struct hs_picker hs_picker;

typedef struct hs_band {
    uint32_t camera; // 0 for the overlays
    hs_index index;
    hs_slots members; // by item: its place among the live raycasters
} hs_band;

typedef struct hs_bands {
    hs_band items[HS_MOST_BANDS];
    uint32_t count;    // 0 in a scene with few raycasters
    hs_slots unbanded; // the places of those that every pick asks
} hs_bands;

// Places among the live raycasters, in rising order.
typedef struct hs_shortlist {
    uint32_t places[HS_LONGEST_SHORTLIST];
    uint32_t count;
} hs_shortlist;

// After the canvases' own indexes are up to date.
hs_status hs_bands_sync(hs_picker *picker);
void hs_bands_free(const hs_allocator *allocator, hs_bands *bands);
// False if every raycaster has to be asked.
bool hs_make_shortlist(const hs_picker *picker, hs_vec2 point, hs_shortlist *out);

#endif
