// The steps that lead from a scene's start to one of its states.
#ifndef HITSCOPE_STEPS_H
#define HITSCOPE_STEPS_H

#include <hitscope/base.h>

typedef enum hs_step_kind { HS_STEP_ACTIVATE, HS_STEP_DEACTIVATE, HS_STEP_CLICK } hs_step_kind;

typedef struct hs_step {
    hs_step_kind kind;
    const char *node; // its path, or its bare name where that is unique
    hs_source source; // where a team wrote the step down; all zeros for any other
} hs_step;

// A state that a team has written down.
typedef struct hs_named_state {
    const char *name;
    const hs_step *steps;
    size_t step_count;
} hs_named_state;

#endif
