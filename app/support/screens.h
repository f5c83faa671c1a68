// Screen sizes as people write them.
#ifndef APP_SUPPORT_SCREENS_H
#define APP_SUPPORT_SCREENS_H

#include "support/list.h"

#include <hitscope/hitscope.h>

typedef LIST(hs_screen) screen_list;

// "WxH", or the name of a preset.
bool parse_screen(const char *text, hs_screen *out);

#endif
