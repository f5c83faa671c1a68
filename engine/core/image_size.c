#include "core/image_size.h"

#include "core/file.h"

#include <stdlib.h>
#include <string.h>

static uint32_t big_endian(const uint8_t *bytes, int count) {
    uint32_t number = 0;
    for (int i = 0; i < count; i++)
        number = number << 8 | bytes[i];
    return number;
}

static float little_endian_16(const uint8_t *bytes) {
    return (float)(bytes[0] | bytes[1] << 8);
}

// A JPEG is a run of segments, and its size lies in the one that starts the frame.
static hs_vec2 jpeg_size(const hs_file *file) {
    enum { MARKER = 0xff, BASELINE = 0xc0, PROGRESSIVE = 0xc2, MOST_SEGMENTS = 1000 };
    uint8_t segment[9];
    size_t at = 2;
    for (int i = 0; i < MOST_SEGMENTS; i++) {
        if (hs_file_read_at(file, at, segment, sizeof segment) < sizeof segment || segment[0] != MARKER)
            break;
        if (segment[1] >= BASELINE && segment[1] <= PROGRESSIVE)
            return (hs_vec2){(float)big_endian(segment + 7, 2), (float)big_endian(segment + 5, 2)};
        at += segment[1] == MARKER ? 1 : 2 + big_endian(segment + 2, 2);
    }
    return (hs_vec2){0, 0};
}

static hs_vec2 size_from_header(const hs_file *file) {
    enum { TGA_MOST_KINDS = 11, SHORTEST = 18 };
    uint8_t head[26] = {0};
    if (hs_file_read_at(file, 0, head, sizeof head) < SHORTEST)
        return (hs_vec2){0, 0};
    if (memcmp(head, "\x89PNG", 4) == 0)
        return (hs_vec2){(float)big_endian(head + 16, 4), (float)big_endian(head + 20, 4)};
    if (memcmp(head, "8BPS", 4) == 0)
        return (hs_vec2){(float)big_endian(head + 18, 4), (float)big_endian(head + 14, 4)};
    if (memcmp(head, "GIF8", 4) == 0)
        return (hs_vec2){little_endian_16(head + 6), little_endian_16(head + 8)};
    if (memcmp(head, "BM", 2) == 0) // whose height is negative if its rows run down
        return (hs_vec2){little_endian_16(head + 18), (float)abs((int16_t)(head[22] | head[23] << 8))};
    if (memcmp(head, "\xff\xd8", 2) == 0)
        return jpeg_size(file);
    if (hs_ends_with(file->path, ".tga") && head[1] <= 1 && head[2] <= TGA_MOST_KINDS) // which has no signature
        return (hs_vec2){little_endian_16(head + 12), little_endian_16(head + 14)};
    return (hs_vec2){0, 0};
}

hs_vec2 hs_image_file_size(const char *path) {
    hs_file file;
    if (!hs_path_is_file(path) || hs_file_open(&file, path, NULL) != HS_OK)
        return (hs_vec2){0, 0};
    const hs_vec2 size = size_from_header(&file);
    hs_file_close(&file);
    return size;
}
