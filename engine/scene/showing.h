// A saved value as Unity's Inspector shows it.
#ifndef HS_SCENE_SHOWING_H
#define HS_SCENE_SHOWING_H

#include "scene/ledger.h"

// Appends the value as it was saved. A reference, a rotation and a sorting layer are told by what they became.
void hs_show_saved(const hs_graph *graph, uint32_t slot, hs_ledger_place place, hs_text *out);
// Appends what our field holds now, in the same form, if the row copies a single value that has since changed.
void hs_show_if_changed(const hs_graph *graph, uint32_t slot, hs_ledger_place place, hs_text *out);
hs_property_kind hs_kind_shown(const hs_saved_row *row);
// Appends a single value of the row, given as Unity saves it.
void hs_show_scalar(const hs_graph *graph, const hs_saved_row *row, const char *saved, hs_text *out);

#endif
