// What makes a finding a note: the signs that it is meant, or that the files leave it in doubt.
#ifndef HS_AUDIT_EXCUSES_H
#define HS_AUDIT_EXCUSES_H

#include "audit/audit.h"

// Fills in a control's excuse and its evidence: what excuses any rule, and then the rule's own.
void hs_find_excuse(const hs_auditor *a, const hs_reach *reach, hs_finding *finding);
// For a finding about a graphic that is no control.
hs_excuse hs_excuse_graphic(const hs_auditor *a, uint32_t slot);
// For the rules about where a control is, and how large.
hs_excuse hs_excuse_place(const hs_auditor *a, const hs_reach *reach, const hs_finding *finding);

// False for 0.
bool hs_is_implied(const hs_scene *scene, uint32_t slot);
bool hs_is_on_screen_canvas(const hs_auditor *a, uint32_t slot);
// Whether its size and place rest on a canvas or a camera that only stands in for the game's.
bool hs_lacks_context(const hs_auditor *a, uint32_t slot);
// Whether it is in a prefab whose root is saved without a width or a height, for a layout group to give it one.
bool hs_has_unsized_root(const hs_auditor *a, uint32_t slot);
// Whether a player cannot see it, although it is active: it is faded, scaled away, or on a disabled canvas.
bool hs_is_hidden(const hs_layout *layout, uint32_t slot);
bool hs_can_scroll_out_from_under(const hs_auditor *a, uint32_t slot, uint32_t blocker);

#endif
