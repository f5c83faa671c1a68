// The images and fonts that the app lends to the engine and to its own drawing.
#ifndef APP_MEDIA_MEDIA_H
#define APP_MEDIA_MEDIA_H

#include "media/fonts.h"
#include "media/images.h"

typedef struct media media;

media *media_create(void);
// Shares the fonts, but reads images afresh.
media *media_create_beside(const media *other);
// No world that has borrowed from it may be left.
void media_destroy(media *all);
// Safe to call from the threads of several worlds.
hs_assets media_assets(media *all);
fonts *media_fonts(media *all);

#endif
