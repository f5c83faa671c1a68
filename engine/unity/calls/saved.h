// One UnityEvent of one component.
#ifndef HS_UNITY_CALLS_SAVED_H
#define HS_UNITY_CALLS_SAVED_H

#include "unity/calls/binder.h"

typedef struct hs_saved_event {
    const hs_actor *owner;
    const hs_value *saved; // may be null
    hs_when when;
    const char *passes; // as in hs_passing
    bool names_owner;   // it is not the control's own
} hs_saved_event;

hs_status hs_bind_event(hs_binder *b, hs_saved_event e);

#endif
