// Text, drawn a word at a time so that SDL2_ttf can shape and kern it.
#include "render/painter.h"

static const float LARGEST_SIZE = 160, SMALLEST_SIZE = 6, UNREADABLE_SIZE = 1.5F;

// Light text on a dark ground looks thin when it is blended without gamma.
static uint8_t thickened(uint32_t coverage) {
    return (uint8_t)(coverage + coverage * (255 - coverage) / 900);
}

static const stamp *run_stamp(painter *p, const text_run *run, float size) {
    const uint64_t font = hash_bytes((uint64_t)run->file, &size, sizeof size);
    const uint64_t key = hash_bytes(font, run->start, (size_t)(run->end - run->start));
    const stamp *known = atlas_find(p, key);
    if (known)
        return known;
    int baseline = 0;
    SDL_Surface *drawn = fonts_render(media_fonts(p->media), size, run, &baseline);
    const bool fits = drawn && drawn->w <= ATLAS_SIZE - 2 && drawn->h <= ATLAS_SIZE - 2;
    const size_t width = fits ? (size_t)drawn->w : 0, height = fits ? (size_t)drawn->h : 0;
    uint8_t *coverage = allocate(width * height, 1);
    for (size_t y = 0; y < height; y++)
        for (size_t x = 0; x < width; x++)
            coverage[y * width + x] =
                thickened(((const uint32_t *)drawn->pixels)[y * (size_t)drawn->pitch / 4 + x] >> 24);
    known = atlas_add(p, key, coverage, (int)width, (int)height, (float)baseline);
    free(coverage);
    SDL_FreeSurface(drawn);
    return known;
}

static void paint_run(painter *p, const text_run *run, text_style style, hs_vec2 baseline, hs_color color) {
    const float wanted = style.size * p->space.pixels_per_unit;
    const float largest = glm_min(LARGEST_SIZE, 0.9F * ATLAS_SIZE * style.size / glm_max(run->width, style.size));
    const bool is_exact = p->space.is_aligned && wanted >= SMALLEST_SIZE && wanted <= largest;
    // Text that is turned or far off takes one of a few sizes, so that a moving camera does not fill the atlas.
    const float size = is_exact ? roundf(wanted * 4) / 4
                                : floorf(glm_clamp(exp2f(ceilf(log2f(wanted) * 3) / 3), SMALLEST_SIZE, largest));
    const stamp *word = run_stamp(p, run, size);
    const float unit = is_exact ? 1 / p->space.pixels_per_unit : style.size / size;
    const rect start =
        is_exact ? snapped(p, (rect){baseline.x, baseline.y, 0, 0}) : (rect){baseline.x, baseline.y, 0, 0};
    paint_textured(p, p->atlas.texture,
                   (rect){start.x, start.y - word->baseline * unit, word->area.width * unit, word->area.height * unit},
                   atlas_texels(word->area), color);
}

float paint_text(painter *p, text_style style, hs_vec2 baseline, hs_color color, const char *start, const char *end) {
    const bool visible = color.a > 0 && style.size * p->space.pixels_per_unit > UNREADABLE_SIZE;
    while (start < end) {
        const text_run run = fonts_next_run(media_fonts(p->media), style, start, end);
        if (visible && !run.is_space && run.file >= 0)
            paint_run(p, &run, style, baseline, color);
        baseline.x += run.width;
        start = run.end;
    }
    return baseline.x;
}
