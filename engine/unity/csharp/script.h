// A whole class: its parts from every file, and all that it inherits from the project's other classes.
#ifndef HS_UNITY_CSHARP_SCRIPT_H
#define HS_UNITY_CSHARP_SCRIPT_H

#include "unity/csharp/sources.h"

// Each list has the class's own first, and then each base's in turn. All of it lasts as long as the project.
typedef struct hs_cs_script {
    const char *name;
    const char *path;                // from the root
    const hs_cs_class *const *parts; // the project's interfaces that it implements are among them
    const hs_cs_method *const *methods;
    const hs_cs_field *const *fields;
    const char *const *ancestors; // its own name, and those of all its bases and interfaces, Unity's too
    uint32_t part_count, method_count, field_count, ancestor_count;
    const char *outer_base; // the first base that is not in the project, such as "MonoBehaviour"; may be null
    // Why there may be more to it than was read, such as "its base class Hero is not in the project". Null if every
    // part and every base was read, or is Unity's own: only then does the lack of a member prove anything.
    const char *gap;
} hs_cs_script;

// The class of the script with this GUID, which may be null. `out` gets null if its source is not in the project.
hs_status hs_cs_script_of(hs_project_cache *project, const char *guid, const hs_cs_script **out);
// The project's class that a type means where `from` uses it; null if there is none, or several. `from` may be null.
hs_status hs_cs_script_named(hs_project_cache *project, const hs_cs_class *from, hs_cs_type type,
                             const hs_cs_script **out);

// These take a null script too.

// Whether it is this class, derives from it or implements it. The bases of Unity's own classes count.
bool hs_cs_is_a(const hs_cs_script *script, const char *class);
// The nearest method of that name and that many parameters, or of any number if that is negative; or null.
const hs_cs_method *hs_cs_method_named(const hs_cs_script *script, const char *name, int parameter_count);
const hs_cs_field *hs_cs_field_named(const hs_cs_script *script, const char *name);

#endif
