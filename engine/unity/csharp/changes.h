// Every place in a class's code that changes something that a click depends on, wherever in a method it stands.
#ifndef HS_UNITY_CSHARP_CHANGES_H
#define HS_UNITY_CSHARP_CHANGES_H

#include "unity/csharp/trails.h"

#include <hitscope/components/listeners.h>

typedef struct hs_cs_change {
    const struct hs_cs_change *next;
    const hs_cs_trail *trail; // to what it changes
    const hs_cs_method *method;
    const hs_cs_token *member; // such as `SetActive` or `enabled`
    const char *class;         // what the trail's end must be for the member to mean this; null for anything
    hs_scripted_field field;
    hs_scripted_value to;
} hs_cs_change;

// What the code puts into a field, or what a property gives.
typedef struct hs_cs_filling {
    const struct hs_cs_filling *next;
    const hs_cs_field *field;
    const hs_cs_trail *trail;
} hs_cs_filling;

typedef struct hs_cs_summary {
    const hs_cs_change *changes; // in the order of the script's methods
    const hs_cs_filling *fillings;
    bool is_cut_short; // the class is too long to follow
} hs_cs_summary;

// It is made once for a project, and lasts as long.
hs_status hs_cs_summarise(hs_project_cache *project, const hs_cs_script *script, hs_cs_summary *out);

#endif
