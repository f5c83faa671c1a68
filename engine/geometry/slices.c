#include <hitscope/slices.h>

#include <math.h>

hs_slices hs_slices_cut(hs_sliced_axis axis) {
    const float borders = axis.before + axis.after;
    const float scale = borders > 0 ? fminf(axis.pixel_size, axis.length / borders) : 0;
    return (hs_slices){.places = {0, axis.before * scale, axis.length - axis.after * scale, axis.length},
                       .pixels = {0, axis.before, axis.pixels - axis.after, axis.pixels}};
}

float hs_slices_pixel_at(const hs_slices *slices, float place) {
    enum { FIRST_BORDER, MIDDLE, LAST_BORDER };
    int piece = MIDDLE;
    if (place < slices->places[MIDDLE])
        piece = FIRST_BORDER;
    else if (place > slices->places[LAST_BORDER])
        piece = LAST_BORDER;
    const float length = slices->places[piece + 1] - slices->places[piece];
    const float share = length > 0 ? (place - slices->places[piece]) / length : 0;
    return slices->pixels[piece] + share * (slices->pixels[piece + 1] - slices->pixels[piece]);
}
