// Reading Unity scenes and prefabs.
#ifndef HS_UNITY_IMPORT_H
#define HS_UNITY_IMPORT_H

#include "core/yaml.h"

#include <hitscope/document.h>

// Release `*out` even if this fails.
hs_status hs_import_unity(hs_input input, const hs_load_options *options, hs_document **out, hs_error *error);

#endif
