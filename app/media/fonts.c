#include "media/fonts.h"

#include "support/lookup.h"
#include "support/strings.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>

#include <pthread.h>
#include <stdio.h>

// Widths are taken once at this size and scaled, so that text wraps alike at every zoom.
enum { MEASURING_SIZE = 256, LONGEST_RUN = 40, MOST_WIDTHS = 100000, QUARTERS = 4 };

typedef struct font_file {
    char *path;
    int index;
    TTF_Font *for_measuring, *for_drawing;
    int drawing_size; // in quarters of a pixel
} font_file;

struct fonts {
    bool started, warned;
    FcConfig *config;
    FcFontSet *candidates[FACE_COUNT]; // best first
    LIST(font_file) files;
    lookup file_by_character;
    lookup width_by_run;
};

// One for all, because SDL2_ttf keeps one FreeType for the whole program.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

fonts *fonts_create(void) {
    return allocate(1, sizeof(fonts));
}

void fonts_destroy(fonts *all) {
    pthread_mutex_lock(&lock);
    EACH (font_file, file, &all->files) {
        TTF_CloseFont(file->for_measuring);
        TTF_CloseFont(file->for_drawing);
        free(file->path);
    }
    for (int i = 0; i < FACE_COUNT; i++)
        if (all->candidates[i])
            FcFontSetDestroy(all->candidates[i]);
    if (all->config) {
        FcConfigDestroy(all->config);
        TTF_Quit();
    }
    pthread_mutex_unlock(&lock);
    LIST_FREE(&all->files);
    lookup_free(&all->file_by_character);
    lookup_free(&all->width_by_run);
    free(all);
}

static FcFontSet *candidates_for(fonts *all, face which) {
    static const char *const patterns[FACE_COUNT] = {"Inter,sans-serif:regular", "Inter,sans-serif:semibold",
                                                     "DejaVu Sans Mono,monospace", "Liberation Sans,Arial,sans-serif",
                                                     "Liberation Sans,Arial,sans-serif:bold"};
    if (!all->started && TTF_Init() == 0)
        all->config = FcInitLoadConfigAndFonts();
    all->started = true;
    FcPattern *pattern = all->config && !all->candidates[which] ? FcNameParse((const FcChar8 *)patterns[which]) : NULL;
    if (pattern) {
        FcResult result;
        FcConfigSubstitute(all->config, pattern, FcMatchPattern);
        FcDefaultSubstitute(pattern);
        all->candidates[which] = FcFontSort(all->config, pattern, FcTrue, NULL, &result);
        FcPatternDestroy(pattern);
    }
    return all->candidates[which];
}

const char *fonts_find_liberation(fonts *all, bool bold) {
    pthread_mutex_lock(&lock);
    const FcFontSet *candidates = candidates_for(all, bold ? FACE_SCENE_BOLD : FACE_SCENE);
    FcChar8 *family = NULL, *path = NULL;
    if (candidates && candidates->nfont > 0 &&
        FcPatternGetString(candidates->fonts[0], FC_FAMILY, 0, &family) == FcResultMatch &&
        strcmp((const char *)family, "Liberation Sans") == 0)
        FcPatternGetString(candidates->fonts[0], FC_FILE, 0, &path);
    pthread_mutex_unlock(&lock);
    return (const char *)path;
}

// -1 if it cannot be opened.
static int open_file(fonts *all, const FcPattern *font) {
    FcChar8 *path;
    int index = 0;
    if (FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch)
        return -1;
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    EACH (const font_file, file, &all->files)
        if (file->index == index && strcmp(file->path, (const char *)path) == 0)
            return (int)(file - all->files.items);
    TTF_Font *opened = TTF_OpenFontIndex((const char *)path, MEASURING_SIZE, index);
    if (!opened)
        return -1;
    TTF_SetFontHinting(opened, TTF_HINTING_NONE);
    LIST_ADD(&all->files, (font_file){copy_string((const char *)path), index, opened, NULL, 0});
    return (int)all->files.count - 1;
}

static bool can_show(const FcPattern *font, uint32_t character) {
    FcCharSet *characters;
    FcBool is_outline = FcFalse, has_color = FcFalse;
    FcPatternGetBool(font, FC_OUTLINE, 0, &is_outline);
    FcPatternGetBool(font, FC_COLOR, 0, &has_color);
    return is_outline && !has_color && FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, character);
}

static int file_for(fonts *all, face which, uint32_t character) {
    const uint64_t key = (uint64_t)which << 32 | character;
    const size_t known = lookup_get(&all->file_by_character, key);
    if (known != NOT_FOUND)
        return (int)known - 1;
    const FcFontSet *candidates = candidates_for(all, which);
    int file = -1;
    for (int i = 0; candidates && i < candidates->nfont && file < 0; i++)
        if (can_show(candidates->fonts[i], character))
            file = open_file(all, candidates->fonts[i]);
    if (file < 0 && character != 'x') {
        file = file_for(all, which, 'x'); // which draws its box for a missing glyph
    } else if (file < 0 && !all->warned) {
        fputs("hitscope: warning: no font was found, so text is left out; install fonts-inter and fonts-liberation2\n",
              stderr);
        all->warned = true;
    }
    lookup_put(&all->file_by_character, key, (size_t)file + 1);
    return file;
}

const char *fonts_find_character(fonts *all, uint32_t character, int *index) {
    pthread_mutex_lock(&lock);
    const int file = file_for(all, FACE_SCENE, character);
    const char *path = file < 0 ? NULL : all->files.items[file].path;
    *index = file < 0 ? 0 : all->files.items[file].index;
    pthread_mutex_unlock(&lock);
    return path;
}

// Chinese and Japanese may wrap after any character.
static bool stands_alone(uint32_t character) {
    return (character >= 0x2e80 && character < 0xa000) || (character >= 0xf900 && character < 0xfb00) ||
           (character >= 0xff00 && character < 0xfff0) || character >= 0x20000;
}

static bool must_not_start_line(const char *at, const char *end) {
    static const uint32_t marks[] = {'.',    ',',    ':',    ';',    '!',    '?',    ')',
                                     0x3001, 0x3002, 0xff01, 0xff09, 0xff0c, 0xff1a, 0xff1f};
    const uint32_t character = at < end ? next_character(&at) : 0;
    for (size_t i = 0; i < COUNT(marks); i++)
        if (character == marks[i])
            return true;
    return false;
}

static const char *terminated(const text_run *run, char buffer[LONGEST_RUN + 8]) {
    const char *at = run->start;
    const uint32_t first = next_character(&at);
    if (run->is_space || is_control(first) || first == REPLACEMENT_CHARACTER)
        return run->is_space ? " " : "\xc2\xb7";
    snprintf(buffer, LONGEST_RUN + 8, "%.*s", (int)(run->end - run->start), run->start);
    return buffer;
}

// In pixels at the measuring size.
static size_t measure(fonts *all, const text_run *run) {
    if (run->file < 0)
        return (size_t)(run->end - run->start) * MEASURING_SIZE / 2;
    const uint64_t key = hash_bytes((uint64_t)run->file, run->start, (size_t)(run->end - run->start));
    size_t width = lookup_get(&all->width_by_run, key);
    if (width != NOT_FOUND)
        return width;
    char buffer[LONGEST_RUN + 8];
    int measured = 0;
    TTF_SizeUTF8(all->files.items[run->file].for_measuring, terminated(run, buffer), &measured, NULL);
    if (all->width_by_run.count > MOST_WIDTHS)
        lookup_clear(&all->width_by_run);
    width = measured > 0 ? (size_t)measured : 0;
    lookup_put(&all->width_by_run, key, width);
    return width;
}

static bool is_blank(uint32_t character) {
    return character == ' ' || character == '\t' || character == '\r';
}

static bool needs_own_run(uint32_t character) {
    return is_blank(character) || is_control(character) || character == REPLACEMENT_CHARACTER ||
           stands_alone(character);
}

text_run fonts_next_run(fonts *all, text_style style, const char *start, const char *end) {
    pthread_mutex_lock(&lock);
    text_run run = {.start = start, .end = start};
    uint32_t last = next_character(&run.end);
    run.is_space = is_blank(last);
    run.file = file_for(all, style.face, is_control(last) ? 'x' : last);
    while (!needs_own_run(last) && last != '/' && run.end < end && run.end - start < LONGEST_RUN) {
        const char *after = run.end;
        const uint32_t next = next_character(&after);
        if (needs_own_run(next) || file_for(all, style.face, next) != run.file)
            break;
        last = next;
        run.end = after;
    }
    run.breaks_after = run.is_space || last == '/' || (stands_alone(last) && !must_not_start_line(run.end, end));
    run.width = (float)measure(all, &run) * style.size / MEASURING_SIZE;
    pthread_mutex_unlock(&lock);
    if (run.is_space && style.face <= FACE_UI_BOLD) // words snap to pixels, which can all but close a narrow gap
        run.width *= 1.15F;
    return run;
}

static SDL_Surface *render(fonts *all, float size, const text_run *run, int *baseline) {
    enum { QUARTER_DPI = 72 / QUARTERS };
    font_file *file = &all->files.items[run->file];
    const int quarters = (int)SDL_roundf(size * QUARTERS);
    if (!file->for_drawing) {
        file->for_drawing = TTF_OpenFontIndex(file->path, 12, file->index);
        if (!file->for_drawing)
            return NULL;
        TTF_SetFontHinting(file->for_drawing, TTF_HINTING_LIGHT_SUBPIXEL);
    }
    if (file->drawing_size != quarters &&
        TTF_SetFontSizeDPI(file->for_drawing, quarters, QUARTER_DPI, QUARTER_DPI) != 0)
        return NULL;
    file->drawing_size = quarters;
    *baseline = TTF_FontAscent(file->for_drawing);
    char buffer[LONGEST_RUN + 8];
    return TTF_RenderUTF8_Blended(file->for_drawing, terminated(run, buffer), (SDL_Color){255, 255, 255, 255});
}

SDL_Surface *fonts_render(fonts *all, float size, const text_run *run, int *baseline) {
    pthread_mutex_lock(&lock);
    SDL_Surface *drawn = render(all, size, run, baseline);
    pthread_mutex_unlock(&lock);
    return drawn;
}
