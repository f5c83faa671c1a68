// Text, TextMeshPro and input fields.
#ifndef HS_UNITY_CONVERT_TEXT_H
#define HS_UNITY_CONVERT_TEXT_H

#include "unity/importer.h"

// Gives the graphic its label, and the node its font.
hs_status hs_take_text(hs_conversion *c, const hs_unity_object *object, hs_graphic *graphic);
hs_status hs_take_text_mesh(hs_conversion *c, const hs_unity_object *object, hs_graphic *graphic, bool in_3d);
// Does nothing for a Selectable that is no input field.
hs_status hs_take_input_field(hs_conversion *c, const hs_unity_object *object);
// Sets the font's file from a reference to a TTF or OTF file. `path` gets it from the root, or null.
hs_status hs_take_font_file(hs_conversion *c, const hs_value *reference, hs_font *font, const char **path);
// `out` gets the way to a file of the project from the one that the node came from.
hs_status hs_take_path(hs_conversion *c, const char *path, const char **out);

#endif
