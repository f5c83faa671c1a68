#ifndef HS_FORMATS_JSON_H
#define HS_FORMATS_JSON_H

#include "core/text.h"

// Appends YAML that the scene writer made, which has no aliases or tags, as JSON.
hs_status hs_yaml_to_json(const hs_text *yaml, hs_text *out);

#endif
