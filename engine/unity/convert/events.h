// What sends a scene its events.
#ifndef HS_UNITY_CONVERT_EVENTS_H
#define HS_UNITY_CONVERT_EVENTS_H

#include "unity/importer.h"

// Takes one component, if it is an event system, its module, or a script with OnMouseDown or its kin.
hs_status hs_convert_events(hs_conversion *c, const hs_unity_object *object, const hs_script_facts *script);
// Before the nodes are converted: the project's input handling, and the age of its clicks.
hs_status hs_read_input_settings(hs_importer *importer);
// After them: whether this scene's event systems are the only ones that the game could have.
hs_status hs_seek_other_event_systems(hs_importer *importer);

#endif
