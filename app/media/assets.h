// The files under assets/, compiled into the program.
#ifndef APP_MEDIA_ASSETS_H
#define APP_MEDIA_ASSETS_H

#include <stddef.h>

typedef struct asset {
    const char *name;  // such as "shaders/flat.vert"
    const char *bytes; // ends with a NUL that the size leaves out
    size_t size;
} asset;

// Ends with a null name.
extern const asset assets[];

// Null if there is none.
const asset *find_asset(const char *name);

typedef struct gallery_scene {
    const char *name, *description;
} gallery_scene;

// The built-in scenes. Ends with a null name.
extern const gallery_scene gallery[];

const asset *find_gallery_scene(const char *name);

#endif
