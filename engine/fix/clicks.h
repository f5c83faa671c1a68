// The search for fixes, for those who word the cause themselves.
#ifndef HS_FIX_CLICKS_H
#define HS_FIX_CLICKS_H

#include <hitscope/fixes.h>

// hs_world_advise, but it appends only the advice, with every line cited.
hs_status hs_advise_apart(hs_world *world, const hs_explanation *why, hs_aim aim, hs_fix_list *fixes, hs_text *advice);

#endif
