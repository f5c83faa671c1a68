// What a click calls, and what scripts may change about its way, in words.
#ifndef HITSCOPE_WIRING_H
#define HITSCOPE_WIRING_H

#include <hitscope/components/listeners.h>
#include <hitscope/explain.h>

// One of the calls that the explanation's handler makes for its event, or with no handler the node's own; null past the
// last. Saved calls come first, dead ones too, and then those that are `by_code`. It lasts until that node changes.
HS_API const hs_call *hs_explanation_call(const hs_world *world, const hs_explanation *explanation, size_t index);
// Appends the call as C# would write it, such as `GameObject.SetActive(true)`.
HS_API void hs_call_name(const hs_call *call, hs_text *out);
// Appends its target, and its method's file and line or why it is not made: `on Canvas/Menu (Menu.cs:12)`.
HS_API void hs_call_describe(const hs_world *world, const hs_call *call, hs_text *out);
// Whether it is switched on, and yet cannot be made.
HS_API bool hs_call_is_dead(const hs_call *call);
// What a script may change that would let the click through; null if nothing is known to, or if it arrives.
HS_API const hs_scripted_change *hs_explanation_scripted(const hs_world *world, const hs_explanation *explanation);

#endif
