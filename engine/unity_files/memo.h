// A *memo* keeps what libyaml has made of a piece of text, for a whole project. A prefab is read again for each file
// that holds it, and a script's fields for each of its instances at each start, and most of that text is the same.
#ifndef HS_UNITY_FILES_MEMO_H
#define HS_UNITY_FILES_MEMO_H

#include "core/value.h"
#include "unity_files/project.h"

typedef struct hs_memo hs_memo;

// It lasts until the project is left.
hs_status hs_memo_of(hs_project_cache *project, hs_memo **out);
// The same, but null the first time that a file is named, since most are read only once.
hs_status hs_memo_for_file(hs_project_cache *project, const char *name, hs_memo **out);
// `hash` is of the text. Null if that is not known.
const hs_value *hs_memo_find(const hs_memo *memo, uint64_t hash);
// Keeps a copy, unless the memo is full.
hs_status hs_memo_keep(hs_memo *memo, uint64_t hash, const hs_value *value);
// A copy that shares nothing with the original. Null if there is no memory.
const hs_value *hs_copy_value(hs_arena *arena, const hs_value *value);

#endif
