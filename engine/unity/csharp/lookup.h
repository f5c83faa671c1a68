// Finding the declaration that a type's name means.
#ifndef HS_UNITY_CSHARP_LOOKUP_H
#define HS_UNITY_CSHARP_LOOKUP_H

#include "unity/csharp/sources.h"

// Looks in the file of `from`, which may be null, and in files named after the type; and only if those fail and
// `thoroughly` is set, in all the rest. `out` gets null for a class of Unity's, and if none or several fit.
hs_status hs_cs_look_up(hs_project_cache *project, const hs_cs_class *from, hs_cs_type type, bool thoroughly,
                        const hs_cs_class **out);
// What the type stands for, if the file has `using NAME = ...;` for it.
hs_cs_type hs_cs_without_alias(const hs_cs_file *file, hs_cs_type type);
// Whether two declarations have the same full name.
bool hs_cs_same_class(const hs_cs_class *a, const hs_cs_class *b);

#endif
