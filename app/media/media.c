#include "media/media.h"

#include "support/lookup.h"

#include <SDL_image.h>

#include <pthread.h>
#include <stdatomic.h>
#include <sys/stat.h>

enum { LARGEST_IMAGE_SIDE = 8192 };

static const size_t MOST_IMAGE_BYTES = (size_t)768 << 20;

typedef struct shared_fonts {
    pthread_mutex_t lock; // over the images too
    fonts *fonts;
    atomic_int users;
} shared_fonts;

struct media {
    shared_fonts *shared;
    LIST(SDL_Surface *) images; // null where one could not be read
    lookup image_by_path;
    size_t image_bytes;
};

static media *media_sharing(shared_fonts *shared) {
    media *all = allocate(1, sizeof *all);
    all->shared = shared;
    shared->users++;
    return all;
}

media *media_create(void) {
    shared_fonts *shared = allocate(1, sizeof *shared);
    pthread_mutex_init(&shared->lock, NULL);
    shared->fonts = fonts_create();
    return media_sharing(shared);
}

media *media_create_beside(const media *other) {
    return media_sharing(other->shared);
}

void media_destroy(media *all) {
    for (size_t i = 0; i < all->images.count; i++)
        SDL_FreeSurface(all->images.items[i]);
    LIST_FREE(&all->images);
    lookup_free(&all->image_by_path);
    if (--all->shared->users == 0) {
        fonts_destroy(all->shared->fonts);
        pthread_mutex_destroy(&all->shared->lock);
        free(all->shared);
    }
    free(all);
}

fonts *media_fonts(media *all) {
    return all->shared->fonts;
}

// The size comes from the header first, since a small file can unpack to gigabytes.
static bool has_room_for(const media *all, SDL_RWops *file) {
    enum { SIZE_IN_HEADER = 16 };
    if (!IMG_isPNG(file) || SDL_RWseek(file, SIZE_IN_HEADER, RW_SEEK_SET) < 0)
        return false;
    const size_t width = SDL_ReadBE32(file), height = SDL_ReadBE32(file);
    return width <= LARGEST_IMAGE_SIDE && height <= LARGEST_IMAGE_SIDE &&
           all->image_bytes + width * height * 4 <= MOST_IMAGE_BYTES && SDL_RWseek(file, 0, RW_SEEK_SET) == 0;
}

static SDL_Surface *read_png(media *all, const char *path) {
    struct stat facts;
    SDL_RWops *file = stat(path, &facts) == 0 && S_ISREG(facts.st_mode) ? SDL_RWFromFile(path, "rb") : NULL;
    if (!file)
        return NULL;
    SDL_Surface *read = has_room_for(all, file) ? IMG_LoadPNG_RW(file) : NULL;
    SDL_RWclose(file);
    SDL_Surface *converted = read ? SDL_ConvertSurfaceFormat(read, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    SDL_FreeSurface(read);
    all->image_bytes += converted ? (size_t)converted->pitch * (size_t)converted->h : 0;
    return converted;
}

bool media_image(media *all, const char *path, hs_image *out) {
    pthread_mutex_lock(&all->shared->lock);
    size_t place = lookup_get(&all->image_by_path, hash_string(0, path));
    if (place == NOT_FOUND) {
        place = all->images.count;
        LIST_ADD(&all->images, read_png(all, path));
        lookup_put(&all->image_by_path, hash_string(0, path), place);
    }
    const SDL_Surface *surface = all->images.items[place];
    pthread_mutex_unlock(&all->shared->lock);
    if (surface)
        *out = (hs_image){surface->w, surface->h, surface->pixels};
    return surface != NULL;
}

static bool lend_image(void *user, const char *path, hs_image *out) {
    return media_image(user, path, out);
}

static hs_vec2 lend_text_size(void *user, const hs_label *label, float width) {
    media *all = user;
    pthread_mutex_lock(&all->shared->lock);
    const hs_vec2 size = measure_label(all->shared->fonts, label, width);
    pthread_mutex_unlock(&all->shared->lock);
    return size;
}

hs_assets media_assets(media *all) {
    return (hs_assets){.load_image = lend_image, .measure_text = lend_text_size, .user = all};
}

static size_t append_bytes(SDL_RWops *stream, const void *bytes, size_t size, size_t count) {
    hs_text *out = stream->hidden.unknown.data1;
    hs_text_append(out, bytes, size * count);
    return out->failed ? 0 : count;
}

bool encode_png(const hs_image *image, hs_text *out) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, image->width, image->height, 32, SDL_PIXELFORMAT_RGBA32);
    if (!surface)
        return false;
    memcpy(surface->pixels, image->pixels, (size_t)image->width * (size_t)image->height * 4);
    SDL_RWops stream = {.write = append_bytes, .hidden.unknown.data1 = out};
    const bool encoded = IMG_SavePNG_RW(surface, &stream, 0) == 0;
    SDL_FreeSurface(surface);
    return encoded && !out->failed;
}
