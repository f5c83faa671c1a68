// A text without its markup, for whoever shows it with no font. `bracket` opens a tag: < or NGUI's [, or 0 for none.
#ifndef HS_TEXT_PLAIN_H
#define HS_TEXT_PLAIN_H

#include "core/arena.h"

// Null when out of memory.
const char *hs_copy_plain_text(hs_arena *arena, const char *markup, char bracket);
bool hs_markup_spells(const char *markup, char bracket, const char *plain);

#endif
