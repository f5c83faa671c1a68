// Telling how far a change to a prefab reaches.
#ifndef APP_SUPPORT_PREFAB_USERS_H
#define APP_SUPPORT_PREFAB_USERS_H

#include <hitscope/fixes.h>

bool is_first_fix_to_its_file(const hs_fix_list *fixes, size_t index);
// Appends a sentence for each prefab that the fixes change, with how many files use it. It reads every scene and prefab
// of the project. `project` may be null.
void describe_prefab_users(const hs_fix_list *fixes, const char *project, hs_text *out);

#endif
