// Objects that lie in other Unity text files of the project, such as meshes and tiles.
#ifndef HS_UNITY_FILES_ASSETS_H
#define HS_UNITY_FILES_ASSETS_H

#include "unity/importer.h"

// The object that a reference with a GUID names, with the keys of keys.h. `out` gets null if it is not in the project,
// or its file is not Unity text. Each file is read once, and the object lasts as long as the project.
hs_status hs_find_asset_object(hs_importer *importer, const hs_value *reference, const hs_unity_object **out);

#endif
