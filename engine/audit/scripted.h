// Whether a script or an animation changes the very thing that causes a finding. Each of these gives the change that
// would cure it, or null. A change that touches the control and its blocker alike cures nothing.
#ifndef HS_AUDIT_SCRIPTED_H
#define HS_AUDIT_SCRIPTED_H

#include "audit/audit.h"

const hs_scripted_change *hs_scripted_parting(const hs_auditor *a, const hs_reach *reach, const hs_finding *finding);
const hs_scripted_change *hs_scripted_opening(const hs_auditor *a, const hs_reach *reach, const hs_finding *finding);
const hs_scripted_change *hs_scripted_placing(const hs_auditor *a, const hs_reach *reach, const hs_finding *finding);

// The outermost node from `slot` up that does not hold `other`; 0 if `slot` does.
uint32_t hs_own_branch(const hs_scene *scene, uint32_t slot, uint32_t other);

#endif
