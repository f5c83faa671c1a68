// What the files that set TextMeshPro's text share.
#ifndef HS_TEXT_MESH_H
#define HS_TEXT_MESH_H

#include "text/typesetter.h"

// The index of a glyph that no font has supplied.
#define HS_NO_GLYPH HS_NONE

hs_status hs_open_mesh_face(hs_typesetter *t);
bool hs_is_stock_face(const hs_face *face);
// Always gives the letter a face. One that no font has turns into the character that Unity shows in its place.
hs_status hs_find_mesh_glyph(hs_typesetter *t, hs_letter *letter);

#endif
